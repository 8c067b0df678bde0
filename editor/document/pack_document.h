#pragma once

#include "editor/files/text_file.h"
#include "editor/history/pack_history.h"
#include "engine/pack_io/pack_source.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace hexwright {

class PackStorage;

// Indices of tiles. The first is the one that is shown.
using SelectedTiles = std::vector<int>;

// An open pack: its text, what the text says, the selected tiles, and the history of its edits.
class PackDocument : public QObject {
    Q_OBJECT
public:
    PackDocument(std::string text, std::unique_ptr<PackStorage> storage);
    ~PackDocument() override;

    [[nodiscard]] const PackSource& source() const { return *source_; }
    // The same, for another thread to keep.
    [[nodiscard]] std::shared_ptr<const PackSource> sharedSource() const { return source_; }
    // While the text is broken, the pack as it last made sense.
    [[nodiscard]] const Pack& pack() const { return readable_->pack(); }
    [[nodiscard]] PackFile file() const;
    [[nodiscard]] PackStorage& storage() const { return *storage_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
    [[nodiscard]] QString title() const;
    // It stands in for a built-in pack, so changing a stand-in value confirms the tile.
    [[nodiscard]] bool isCorrection() const;
    // As it was last opened or saved.
    [[nodiscard]] const Pack& savedPack() const { return saved_->pack(); }

    [[nodiscard]] const SelectedTiles& selection() const { return selection_; }
    // The first of them, with the face that is in view as its own.
    [[nodiscard]] const Tile* tile() const;
    void select(SelectedTiles selection);
    // While the other face is in view, it is the one that edits of the selected tiles change.
    [[nodiscard]] bool showsOtherFace() const { return turned_.has_value(); }
    void showOtherFace(bool shown);

    struct Step {
        QString title;
        QString gesture;                        // steps in a row with the same one are undone together
        std::optional<SelectedTiles> selection; // afterwards
    };
    void edit(const Step& step, const std::function<void(Pack&)>& change);
    void editTiles(const Step& step, const std::function<void(Tile&)>& change);
    void changeSelected(Pack& pack, const std::function<void(Tile&)>& change) const;
    // Nothing stands for an edit that could not be made.
    void replaceSource(const Step& step, std::optional<PackSource> source);
    void replaceText(const Step& step, std::string text);
    void endGesture() { ++gestures_; }

    // Returns why it could not.
    [[nodiscard]] std::optional<QString> saveAs(const QString& path);
    // Takes the text that is on the disk now, as a step that can be undone.
    [[nodiscard]] std::optional<QString> reload(Inputs* inputs = nullptr);
    // Writes unsaved work where it will be found after a crash. It also happens by itself, shortly after an edit.
    void storeDraft();
    // Adds the pack as it is now to its history, in the background. Saving does so by itself.
    void keepVersion(KeptFor occasion);

signals:
    void changed();
    void selectionChanged();
    void saved();
    void moved(const QString& from);
    void troubled(const QString& message);
    void versionKept();
    void versionLost(const QString& message);

private:
    class ChangeText;

    void show(std::shared_ptr<const PackSource> source, SelectedTiles selection);
    void turn(bool over);
    void markSaved();
    void reportKeeping(const std::optional<QString>& failure);

    std::shared_ptr<const PackSource> source_;
    std::shared_ptr<const PackSource> readable_;
    std::shared_ptr<const PackSource> saved_;
    std::unique_ptr<PackStorage> storage_;
    SelectedTiles selection_;
    std::optional<Tile> turned_;
    int gestures_ = 0;
    bool draftDue_ = false;
    bool draftFailed_ = false;
    QUndoStack undoStack_;
};

} // namespace hexwright
