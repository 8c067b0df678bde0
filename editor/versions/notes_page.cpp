#include "editor/versions/notes_page.h"

#include "editor/document/pack_storage.h"
#include "editor/text/language.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/scrolling.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace hexwright {

NotesPage::NotesPage(const Workbench& bench) : bench_(bench) {
    setObjectName("notes");
    makePlain(*this, Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&bench_.document, &PackDocument::versionKept, this, &NotesPage::refresh);
    refresh();
}

PlaytestNotes NotesPage::store() const {
    return PlaytestNotes(bench_.document.storage().workingPath());
}

void NotesPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void NotesPage::refresh() {
    const std::vector<PlaytestNote> notes = store().all();
    setWindowTitle(notes.empty() ? tr("Notes") : tr("Notes (%1)").arg(notes.size()));
    if (!isVisible()) {
        return;
    }
    // In the pack's order; then the tiles that have gone, and the moments last.
    const Pack& pack = bench_.pack();
    std::map<std::pair<std::ptrdiff_t, std::string>, std::vector<PlaytestNote>> groups;
    for (const PlaytestNote& note : notes) {
        const auto place = std::ranges::find(pack.tiles, note.tile, &Tile::id) - pack.tiles.begin();
        groups[{note.tile.empty() ? std::ssize(pack.tiles) + 1 : place, note.tile}].push_back(note);
    }
    const std::vector<Version> versions = PackHistory(bench_.document.storage().workingPath()).versions();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(20, 14, 20, 14);
    column->setSpacing(18);
    if (notes.empty()) {
        column->addWidget(plainLabel(Tone::Heading, tr("No playtest notes yet")));
        column->addWidget(plainLabel(Tone::Quiet, tr("During a game with this pack, press N or “Add a note” to note "
                                                     "something about a tile or a moment. It is listed here, with a "
                                                     "link to that position.")));
    }
    for (const auto& group : groups) {
        column->addWidget(buildGroup(group.second, versions));
    }
    column->addStretch();
    // One of its buttons may have led here.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    setWidget(page);
}

QWidget* NotesPage::buildGroup(const std::vector<PlaytestNote>& notes, const std::vector<Version>& versions) {
    constexpr int tileWidth = 96;
    const PackFile file = bench_.document.file();
    const PlaytestNote& first = notes.front();
    const Tile* tile = first.tile.empty() ? nullptr : file.pack->tile(first.tile);
    auto* picture = new QLabel;
    picture->setFixedWidth(tileWidth);
    const QIcon icon = tile == nullptr ? backIcon(bench_.painter, file)
                                       : paintedIcon([&](QPainter& on, const QRectF& box, const QColor& /*ink*/) {
                                             bench_.painter.paintTile(on, file, *tile, Placement::filling(box));
                                         });
    picture->setPixmap(icon.pixmap(QSize(tileWidth, tileWidth - 12), devicePixelRatioF()));
    auto* lines = new QVBoxLayout;
    lines->addWidget(plainLabel(Tone::Heading, first.tile.empty() ? tr("Moments of a game")
                                               : tile != nullptr
                                                   ? localized(tile->name)
                                                   : tr("%1 (no longer in the pack)").arg(localized(first.tileName))));
    for (const PlaytestNote& note : notes) {
        const auto version = std::ranges::find(versions, note.digest, &Version::digest);
        lines->addWidget(buildNote(note, version != versions.end() ? &*version : nullptr));
    }
    lines->addStretch();
    auto* group = new QWidget;
    group->setMaximumWidth(fontMetrics().horizontalAdvance('0') * 120);
    auto* row = new QHBoxLayout(group);
    row->setContentsMargins({});
    row->setSpacing(16);
    row->addWidget(picture, 0, Qt::AlignTop);
    row->addLayout(lines, 1);
    return group;
}

QWidget* NotesPage::buildNote(const PlaytestNote& note, const Version* version) {
    QLabel* text = plainLabel(Tone::Body, note.text);
    text->setObjectName("noteText");
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    const QString label = version != nullptr ? version->label() : note.packVersion;
    QStringList facts{tr("turn %1").arg(note.turn), tr("noted %1").arg(dateAndTime(note.time))};
    facts.prepend(label.isEmpty() ? tr("No version") : tr("Version %1").arg(label));
    QLabel* about = plainLabel(Tone::Quiet, facts.join("  ·  "));
    about->setObjectName("noteVersion");
    const QString caption =
        facts.front() + ": " + fontMetrics().elidedText(note.text.simplified(), Qt::ElideRight, 900);
    QPushButton* open =
        pushButton("openNote", tr("Open the position"),
                   [this, caption, game = store().gameOf(note), path = version != nullptr ? version->path : QString()] {
                       emit gameRequested(game, path.isEmpty() ? bench_.document.file() : loadPackFile(path), caption);
                   });
    open->setFlat(true);
    open->setCursor(Qt::PointingHandCursor);
    QPalette colors;
    colors.setColor(QPalette::ButtonText, palette().link().color());
    open->setPalette(colors);
    QFont underlined = font();
    underlined.setUnderline(true);
    open->setFont(underlined);
    QWidget* foot =
        rowOf({about, open, iconButton("editNote", Icon::Design, tr("Edit the note"), [this, note] { edit(note); }),
               iconButton("removeNote", Icon::Delete, tr("Delete the note"), [this, note] { remove(note); })});
    static_cast<QBoxLayout*>(foot->layout())->setStretch(0, 1);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(text);
    column->addWidget(foot);
    return whole;
}

void NotesPage::edit(PlaytestNote note) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setOption(QInputDialog::UsePlainTextEditForTextInput);
    dialog->setWindowTitle(tr("Edit the note"));
    dialog->setLabelText(tr("The note"));
    dialog->setTextValue(note.text);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, note = std::move(note)](const QString& text) mutable {
                if (text.trimmed().isEmpty()) {
                    remove(note);
                    return;
                }
                note.text = text.trimmed();
                const auto failure = store().rewrite(note);
                failure ? tell(this, tr("The note could not be saved: %1").arg(*failure)) : refresh();
            });
    dialog->open();
}

void NotesPage::remove(const PlaytestNote& note) {
    const QString question = tr("Delete this note? That cannot be undone.");
    askBefore(this, question, [this, note] {
        store().remove(note);
        refresh();
    });
}

} // namespace hexwright
