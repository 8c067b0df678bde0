#include "editor/document/pack_document.h"

#include "editor/document/pack_storage.h"
#include "editor/history/history_queue.h"
#include "editor/text/language.h"
#include "engine/pack/editing.h"
#include "engine/yaml/text_patch.h"

#include <QFileInfo>
#include <QTimer>

namespace hexwright {
namespace {

constexpr int draftDelayMilliseconds = 1000;

auto printedValues(const Tile& tile) {
    return std::tie(tile.type, tile.health, tile.toughness, tile.initiative, tile.edges, tile.grants, tile.inflicts,
                    tile.abilities, tile.action, tile.otherFace, tile.allegiance);
}

void confirmChangedTiles(const Pack& before, Pack& after) {
    for (Tile& tile : after.tiles) {
        const Tile* old = tile.provisional ? before.tile(tile.id) : nullptr;
        if (old != nullptr && printedValues(*old) != printedValues(tile)) {
            tile.provisional = false;
        }
    }
}

} // namespace

// Setting the old values again would lose the author's spelling and comments, so every edit is undone as text.
class PackDocument::ChangeText final : public QUndoCommand {
public:
    ChangeText(PackDocument& document, const Step& step, PackSource next)
        : QUndoCommand(step.title), document_(document),
          gesture_(step.gesture.isEmpty() ? QString() : step.gesture + QString::number(document.gestures_)),
          patch_(TextPatch::between(document.source().text(), next.text())), before_(document.selection()),
          after_(step.selection.value_or(before_)), parsed_(std::make_shared<const PackSource>(std::move(next))) {}

    void redo() override { document_.show(parsed_ ? std::exchange(parsed_, nullptr) : patched(patch_), after_); }
    void undo() override { document_.show(patched(patch_.reversed()), before_); }

    [[nodiscard]] int id() const override { return gesture_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const ChangeText&>(*other);
        if (next.gesture_ != gesture_) {
            return false;
        }
        const std::string& now = document_.source().text();
        patch_ = TextPatch::between(patch_.reversed().appliedTo(next.patch_.reversed().appliedTo(now)), now);
        after_ = next.after_;
        setObsolete(patch_.empty());
        return true;
    }

private:
    [[nodiscard]] std::shared_ptr<const PackSource> patched(const TextPatch& patch) const {
        return std::make_shared<const PackSource>(patch.appliedTo(document_.source().text()), standardDefinitions());
    }

    PackDocument& document_;
    QString gesture_;
    TextPatch patch_;
    SelectedTiles before_;
    SelectedTiles after_;
    std::shared_ptr<const PackSource> parsed_; // saves reading the text again the first time
};

PackDocument::PackDocument(std::string text, std::unique_ptr<PackStorage> storage)
    : source_(std::make_shared<const PackSource>(std::move(text), standardDefinitions())), readable_(source_),
      saved_(source_), storage_(std::move(storage)) {
    select({0});
    storage_->notePictures(pictureFiles(pack()));
    // Once its file has gone, the text here is the only copy.
    connect(storage_.get(), &PackStorage::changedOnDisk, this, [this] {
        if (storage_->diskState() == DiskState::Removed) {
            undoStack_.resetClean();
            storeDraft();
        }
    });
}

PackDocument::~PackDocument() {
    undoStack_.disconnect(); // it clears itself, and would tell widgets of a document that is half gone
    waitForHistory();        // which may be reading the draft
}

PackFile PackDocument::file() const {
    return {.pack = std::shared_ptr<const Pack>(readable_, &pack()),
            .problems = source_->reading().problems,
            .path = storage_->workingPath(),
            .ok = source_->reading().ok(),
            .text = std::shared_ptr<const std::string>(readable_, &readable_->text())};
}

QString PackDocument::title() const {
    const QString name = localized(pack().name).simplified();
    return name.isEmpty() ? QFileInfo(storage_->workingPath()).fileName() : name;
}

bool PackDocument::isCorrection() const {
    return builtInPack(pack().id) != nullptr;
}

const Tile* PackDocument::tile() const {
    return turned_ ? &*turned_ : selection_.empty() ? nullptr : &pack().tiles[selection_.front()];
}

void PackDocument::turn(bool over) {
    turned_.reset();
    if (over && tile() != nullptr && tile()->otherFace) {
        Tile turned = tile()->turnedOver();
        turned.layout.clear(); // as Tile::flipped does
        turned_ = std::move(turned);
    }
}

void PackDocument::showOtherFace(bool shown) {
    turn(shown);
    endGesture();
    emit selectionChanged();
}

void PackDocument::select(SelectedTiles selection) {
    std::erase_if(selection, [&](int index) { return index < 0 || index >= std::ssize(pack().tiles); });
    if (selection != selection_) {
        selection_ = std::move(selection);
        turn(false);
        endGesture();
        emit selectionChanged();
    }
}

void PackDocument::edit(const Step& step, const std::function<void(Pack&)>& change) {
    Pack wanted = pack();
    change(wanted);
    if (isCorrection()) {
        confirmChangedTiles(pack(), wanted);
    }
    replaceSource(step, source_->edited(wanted));
}

void PackDocument::editTiles(const Step& step, const std::function<void(Tile&)>& change) {
    edit(step, [&](Pack& pack) { changeSelected(pack, change); });
}

void PackDocument::changeSelected(Pack& pack, const std::function<void(Tile&)>& change) const {
    for (const int index : selection_) {
        Tile& one = pack.tiles[index];
        if (turned_ && one.otherFace) {
            Tile other = one.turnedOver();
            change(other);
            // A type that cannot have two faces keeps the first.
            other.otherFace = OtherFace{one.initiative, one.edges};
            one = other.turnedOver();
            fitToType(one);
        } else {
            change(one);
        }
        // The form offers what suits the tile that is shown, which another selected tile may not be able to have.
        if (one.type != tile()->type) {
            fitToType(one);
        }
    }
}

void PackDocument::replaceSource(const Step& step, std::optional<PackSource> source) {
    if (!source) {
        emit troubled(tr("This change cannot be made without harming the rest of the file. Make it in the YAML pane."));
    } else if (source->text() != source_->text()) {
        undoStack_.push(new ChangeText(*this, step, std::move(*source)));
    }
}

void PackDocument::replaceText(const Step& step, std::string text) {
    replaceSource(step, PackSource(std::move(text), standardDefinitions()));
}

void PackDocument::show(std::shared_ptr<const PackSource> source, SelectedTiles selection) {
    source_ = std::move(source);
    if (source_->editable()) {
        readable_ = source_;
    }
    const int count = static_cast<int>(pack().tiles.size());
    std::erase_if(selection, [&](int index) { return index < 0 || index >= count; });
    const SelectedTiles before =
        std::exchange(selection_, selection.empty() && count > 0 ? SelectedTiles{count - 1} : std::move(selection));
    turn(turned_ && before == selection_);
    storage_->notePictures(pictureFiles(pack()));
    if (!std::exchange(draftDue_, true)) {
        QTimer::singleShot(draftDelayMilliseconds, this, &PackDocument::storeDraft);
    }
    emit changed();
}

void PackDocument::storeDraft() {
    draftDue_ = false;
    if (!isModified()) {
        storage_->draft().clear();
        return;
    }
    const auto failure = storage_->storeDraft(source_->text());
    if (!std::exchange(draftFailed_, failure.has_value()) && failure) {
        emit troubled(tr("The safety copy of your unsaved work cannot be written, so save often. %1").arg(*failure));
    }
}

std::optional<QString> PackDocument::saveAs(const QString& path) {
    const QString before = storage_->workingPath();
    auto failure = storage_->write(source_->text(), path);
    if (!failure) {
        if (before != storage_->workingPath()) {
            queueForHistory([to = PackHistory(path), from = PackHistory(before)] { return to.copyFrom(from); }, this,
                            std::bind_front(&PackDocument::reportKeeping, this));
        }
        keepVersion(KeptFor::Saved);
        markSaved();
        if (before != storage_->workingPath()) {
            emit moved(before);
        }
    }
    return failure;
}

std::optional<QString> PackDocument::reload(Inputs* inputs) {
    QString failure;
    auto text = storage_->read(storage_->path(), failure, inputs);
    if (!text) {
        return failure;
    }
    replaceText({tr("Reload")}, std::move(*text));
    keepVersion(KeptFor::Opened);
    markSaved();
    return std::nullopt;
}

void PackDocument::keepVersion(KeptFor occasion) {
    queueForHistory([history = PackHistory(storage_->workingPath()), now = file(),
                     occasion] { return history.keep(now, occasion); },
                    this, std::bind_front(&PackDocument::reportKeeping, this));
}

void PackDocument::reportKeeping(const std::optional<QString>& failure) {
    if (failure) {
        emit versionLost(tr("This version could not be added to the pack's history: %1").arg(*failure));
    } else {
        emit versionKept();
    }
}

void PackDocument::markSaved() {
    saved_ = readable_;
    undoStack_.setClean();
    storage_->draft().clear();
    emit saved();
}

} // namespace hexwright
