#pragma once

#include "editor/history/pack_history.h"

#include <QListWidget>

namespace hexwright {

// The versions that a pack can be compared with: its history, the newest first, under any other packs that were added.
class VersionList final : public QListWidget {
    Q_OBJECT
public:
    VersionList();

    // Until the user chooses one, the choice is the one that says most about `now`.
    void present(std::vector<Version> versions, const PackFile& now);
    // It then stays, as if the user had chosen it.
    void keepChoice() { picked_ = currentItem()->data(Qt::UserRole).toString(); }
    void addOther(const QString& label, const PackFile& file);

    [[nodiscard]] const std::vector<Version>& versions() const { return versions_; }
    // Null if the choice is another pack, or there is none.
    [[nodiscard]] const Version* version() const;
    [[nodiscard]] std::optional<PackFile> file() const;

signals:
    void chosen();

private:
    void fill(const QString& path);

    std::vector<Version> versions_;
    std::vector<std::pair<QString, PackFile>> others_;
    QString picked_; // by the user
};

// A copy whose `version` is that label, for games, reports and lists in which it meets another of its name.
PackFile labelled(PackFile file, const QString& label);

} // namespace hexwright
