#pragma once

#include <QLockFile>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace hexwright {

// A private folder for one open pack: its unsaved text, and its pictures until it has a folder of its own.
// It is removed when the pack is closed, so one that nobody holds was left by a crash.
class Draft {
public:
    Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    // Takes over the drafts with unsaved work that no running program holds.
    static std::vector<std::unique_ptr<Draft>> abandoned();

    // Whether a path leads into any draft.
    static bool holds(const QString& path);

    [[nodiscard]] const QString& folder() const { return folder_; }
    [[nodiscard]] QString textPath() const { return folder_ + "/pack.yaml"; }
    // The file that the text belongs in; empty for a pack that was never saved.
    [[nodiscard]] QString origin() const;
    // The digest of that file as the text's author last saw it. Nothing in a draft of release 1.0.
    [[nodiscard]] std::optional<QByteArray> basis() const;
    // For copies of a saved pack's pictures.
    [[nodiscard]] QString sparesFolder() const { return folder_ + "/spares"; }

    // Whether a running program has another draft of the same file.
    [[nodiscard]] bool hasRival() const;
    // These two return the system's reason if they could not.
    std::optional<QString> setOrigin(const QString& path) const; // NOLINT(modernize-use-nodiscard): store tries again
    [[nodiscard]] std::optional<QString> store(std::string_view text, const QString& origin,
                                               const QByteArray& basis) const;
    void clear() const;
    // Leaves the folder on the disk, under a name that is not looked at again, and says where.
    QString setAside();

private:
    explicit Draft(const QString& folder);

    QString folder_;
    QLockFile lock_;
    bool held_ = false;
};

} // namespace hexwright
