#include "app/play/note_dialog.h"

#include "editor/history/playtest_notes.h"
#include "editor/text/language.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/text_box.h"
#include "engine/game_io/saved_game.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

#include <set>

namespace hexwright {

std::vector<NoteDialog::Subject> NoteDialog::ownPacks(const Sides& sides) {
    std::vector<Subject> own;
    for (const TileRules& tile : sides.rules().tiles) {
        const bool known = std::ranges::count(own, tile.pack, &Subject::pack) > 0;
        const PackFile* file = known ? nullptr : sides.folders().sourceOf(*tile.pack);
        if (file != nullptr && !file->builtIn() && !file->path.isEmpty()) {
            own.push_back({tile.pack, *file});
        }
    }
    return own;
}

bool NoteDialog::isPossible(const Sides& sides) {
    return !ownPacks(sides).empty();
}

NoteDialog::NoteDialog(const Sides& sides, GameRecord record, TileId pointed, QMap<QString, QString> moves,
                       QWidget* parent)
    : QDialog(parent), record_(std::move(record)), moves_(std::move(moves)), packs_(ownPacks(sides)),
      about_(new QComboBox), text_(new TextBox), failure_(plainLabel(Tone::Body)) {
    setWindowTitle(tr("Playtest note"));
    about_->setObjectName("noteAbout");
    about_->setMaxVisibleItems(20);
    about_->setIconSize({30, 26});
    about_->addItem(tr("This moment"));
    const auto painter = std::make_shared<TilePainter>();
    for (const Subject& own : packs_) {
        for (const Tile& tile : own.pack->tiles) {
            tiles_.push_back({own.pack, own.file, &tile});
            const auto paint = [painter, rules = record_.rules, own, &tile](QPainter& on, const QRectF& box,
                                                                            const QColor&) {
                painter->paintTile(on, {*own.pack, own.file.folder()}, tile, Placement::filling(box));
            };
            about_->addItem(paintedIcon(paint),
                            localized(tile.name) + (packs_.size() > 1 ? " (" + localized(own.pack->name) + ')' : ""));
            if (pointed != TileId::None && sides.rules()[pointed].tile == &tile) {
                about_->setCurrentIndex(about_->count() - 1);
            }
        }
    }
    text_->setObjectName("noteText");
    text_->setTabChangesFocus(true);
    auto* buttons = okAndCancel(this);
    QPushButton* keep = buttons->button(QDialogButtonBox::Ok);
    keep->setObjectName("keepNote");
    keep->setText(tr("Keep the note"));
    keep->setToolTip(QKeySequence("Ctrl+Return").toString(QKeySequence::NativeText));
    keep->setEnabled(false);
    failure_->hide();
    auto* form = new QFormLayout(this);
    form->addRow(tr("About"), about_);
    form->addRow(tr("Note"), text_);
    form->addRow(failure_);
    form->addRow(buttons);
    connect(text_, &QPlainTextEdit::textChanged, this,
            [this, keep] { keep->setEnabled(!text_->toPlainText().trimmed().isEmpty()); });
    connect(new QShortcut(QKeySequence("Ctrl+Return"), this), &QShortcut::activated, keep, &QPushButton::click);
    resize(fittedToScreen({480, 260}, *this));
    text_->setFocus();
}

void NoteDialog::setSender(Sender send) {
    send_ = std::move(send);
    static_cast<QFormLayout*>(layout())->insertRow(
        2,
        plainLabel(
            Tone::Quiet,
            tr("A note on a pack that somebody else has brought is sent to them, and everybody sees it in the chat.")));
}

// If it cannot be written the dialog stays, and so does the text.
void NoteDialog::accept() {
    const std::string game = savedGameText(record_);
    std::set<QString> served; // two versions of a pack share their notes
    for (const Subject& subject :
         about_->currentIndex() > 0 ? std::vector{tiles_[about_->currentIndex() - 1]} : packs_) {
        const PlaytestNotes notes(moves_.value(subject.file.path, subject.file.path));
        const bool asPlayed = subject.file.pack.get() == subject.pack && subject.file.text != nullptr;
        const PlaytestNote note{.text = text_->toPlainText().trimmed(),
                                .tile = subject.tile != nullptr ? subject.tile->id : std::string(),
                                .tileName = subject.tile != nullptr ? subject.tile->name : Text(),
                                .packVersion = QString::fromStdString(subject.pack->version),
                                .digest = asPlayed ? digestOfText(*subject.file.text) : QString(),
                                .turn = record_.state().turn.number};
        if (send_ && send_(subject.file, QString::fromStdString(note.tile), note.text)) {
            continue;
        }
        if (const auto failure = served.insert(notes.folder()).second ? notes.add(note, game) : std::nullopt) {
            failure_->setText(tr("The note could not be saved: %1").arg(*failure));
            failure_->show();
            return;
        }
    }
    QDialog::accept();
}

} // namespace hexwright
