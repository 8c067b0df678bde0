#pragma once

#include "editor/document/draft.h"
#include "editor/document/spare_pictures.h"
#include "editor/files/text_file.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <set>

namespace hexwright {

enum class DiskState : std::uint8_t { Same, Changed, Removed };

// Where an open pack lives: its file, which is saved as UTF-8, and the pictures beside it.
class PackStorage : public QObject {
    Q_OBJECT
public:
    explicit PackStorage(std::unique_ptr<Draft> draft = std::make_unique<Draft>());

    // Empty until it is given one.
    [[nodiscard]] const QString& path() const { return path_; }
    // That, or a place in the draft.
    [[nodiscard]] QString workingPath() const { return path_.isEmpty() ? draft_->textPath() : path_; }
    [[nodiscard]] QString folder() const;
    [[nodiscard]] Draft& draft() const { return *draft_; }

    // For a file that is yet to be written.
    void setPath(const QString& path);
    // Makes the file this pack's own. Nothing, and the reason in `failure`, if it holds no text.
    std::optional<std::string> read(const QString& path, QString& failure, Inputs* inputs = nullptr);
    // Replaces the file whole or not at all, and takes the pictures along to a new folder. Returns why it could not.
    [[nodiscard]] std::optional<QString> write(const std::string& text, const QString& path);

    // Undo may bring back a picture that the pack no longer names, so all that it ever named go with it.
    void notePictures(const std::vector<std::string>& files);
    // Where they can be read: the pack's folder, or that of their spares if it has gone.
    [[nodiscard]] QString picturesFolder();

    // Returns why it could not.
    [[nodiscard]] std::optional<QString> storeDraft(std::string_view text) const;
    // After a crash: compares the file with what the draft's author last saw of it, and not with what it holds now.
    void resumeDraft();

    // Compared with what was last read or written here.
    [[nodiscard]] DiskState diskState() const;
    // The user would rather keep the open text than the changed file.
    void ignoreDiskChange();

signals:
    void changedOnDisk();

private:
    [[nodiscard]] QByteArray digestOnDisk() const;
    void watch();

    std::unique_ptr<Draft> draft_;
    QString path_;
    std::string mark_;       // the byte-order mark, if it came with one
    QByteArray knownDigest_; // empty if there was no file
    std::set<std::string> pictures_;
    SparePictures spares_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace hexwright
