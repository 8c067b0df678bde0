#pragma once

#include "editor/library/pack_files.h"

#include <QWidget>

namespace hexwright {

class PackLibrary;

// The editor: the open packs, each in a tab, under a toolbar. Its shortcuts work while it is shown.
class DesignView : public QWidget {
    Q_OBJECT
public:
    explicit DesignView(PackLibrary& library, QWidget* parent = nullptr);

    // A pack, a spreadsheet, a shared bundle or a folder of pictures, going by its name.
    static bool canOpen(const QString& path);

    void newPack(PackKind kind);
    // Tells the user why, if it cannot.
    bool openFile(const QString& path);
    // A new pack that starts as a copy of another, under an id of its own.
    void openCopy(const PackFile& file);
    // Opens the user's own copy of a pack with stand-in values. Once saved, it is offered in place of the original.
    void correctValues(const PackFile& file);
    // Opens the pack, or a copy of a built-in one, and puts a changed tile in the place of its namesake, undoably.
    void applyTile(const PackFile& file, const Tile& tile);
    // Brings back what was unsaved when the program last stopped. True if there was anything.
    bool recoverUnsavedWork();
    // Offers to save what is unsaved. False if the user would rather stay.
    bool confirmClose();

    // The name of the pack in front; empty if none is open.
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const;

signals:
    // The pack is as it stands in the editor, saved or not. Its `path` always leads to its pictures.
    void playtestRequested(const hexwright::PackFile& file);
    void printRequested(const hexwright::PackFile& file);
    void sandboxRequested(const hexwright::PackFile& file, const QString& tileId);
    void packEdited(const hexwright::PackFile& file);
    void titleChanged();

private:
    PackLibrary& library_;
};

} // namespace hexwright
