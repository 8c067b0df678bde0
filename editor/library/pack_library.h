#pragma once

#include "editor/library/pack_files.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace hexwright {

// A pack that is open in the editor.
struct OpenPack {
    int number = 0; // stays the same when it is saved under another path
    PackFile file;
    std::optional<PackFile> playable; // as it last stood without errors
    bool modified = false;
};

// The packs on offer: the built-in ones, those in the user's folder, the files that the user has opened, and what the
// editor has made of them.
class PackLibrary : public QObject {
    Q_OBJECT
public:
    explicit PackLibrary(QObject* parent = nullptr);
    explicit PackLibrary(QString userFolder, QObject* parent = nullptr);

    // Built-in packs first. A user's pack that has a built-in one's id, and no errors, stands in its place.
    // Packs with errors are listed too, so check `ok`. The list is replaced just before `changed`.
    [[nodiscard]] const std::vector<PackFile>& packs() const { return packs_; }
    [[nodiscard]] const PackFile* find(std::string_view id) const;

    // What can be played: those of `packs` that have no errors, and the editor's, each in place of its file.
    [[nodiscard]] std::vector<PackFile> packsOnOffer() const;
    [[nodiscard]] PictureFolders pictureFolders() const;

    [[nodiscard]] const std::vector<OpenPack>& openPacks() const { return open_; }
    // The editor tells of a pack as it opens, changes, and is saved. `from` is its earlier path, if it has moved.
    void setOpen(const PackFile& file, bool modified = true, const QString& from = {});
    void setClosed(const QString& path);

    // It may not exist yet. Packs lie in it, or one folder down.
    [[nodiscard]] const QString& userFolder() const { return userFolder_; }

    // The newest first; only those that still exist.
    [[nodiscard]] QStringList recentFiles() const;
    // Puts a file at the head of the recent ones, and so on offer.
    void remember(const QString& path);
    void forget(const QString& path);

    // A file as it would be listed now.
    [[nodiscard]] PackFile load(const QString& path) const;
    // Reads a listed file again in the encoding that the user has named, which holds until the program ends.
    void setEncoding(const QString& path, const QString& encoding);

    // Looks at the disk now. It also happens by itself, shortly after any change there.
    void reload();

signals:
    void changed();
    void openPacksChanged(); // at each key stroke in the editor

private:
    struct Loaded {
        PackFile file;
        QDateTime modified;
        qint64 size = 0;
    };

    [[nodiscard]] QStringList userFolders() const;
    [[nodiscard]] QStringList userFiles() const;
    void setRecentFiles(const QStringList& paths);
    bool loadChangedFiles();
    void watchDisk();
    void arrange();

    QString userFolder_;
    QMap<QString, QString> encodings_; // by path
    std::vector<Loaded> loaded_;
    std::vector<PackFile> packs_;
    std::vector<OpenPack> open_;
    int opened_ = 0;
    QFileSystemWatcher watcher_;
    QTimer settling_;
};

} // namespace hexwright
