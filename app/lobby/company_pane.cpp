#include "app/lobby/company_pane.h"

#include "app/remote/remote_text.h"
#include "editor/text/language.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTextBrowser>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr qsizetype mostPeopleListed = 6;
constexpr std::size_t mostLinesShown = 300;

QString inInk(const QString& text, const QColor& color) {
    return "<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>";
}

} // namespace

CompanyPane::CompanyPane(const std::function<void(QMenu&, RemoteGame&)>& fill)
    : people_(makeLabel(Tone::Body)), chat_(new QTextBrowser), line_(new QLineEdit) {
    people_->setObjectName("whoIsHere");
    people_->setTextFormat(Qt::RichText);
    people_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    chat_->setObjectName("chat");
    chat_->setFrameShape(QFrame::NoFrame);
    chat_->setFocusPolicy(Qt::TabFocus);
    chat_->setOpenLinks(false);
    chat_->setMinimumHeight(20);
    line_->setObjectName("chatLine");
    line_->setMaxLength(limits::remarkLength);
    QToolButton* more =
        makeToolButton("companyMenu", Icon::Menu, [] { return tr("Invitation, turn files and packs"); });
    auto* menu = new QMenu(more);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    auto* top = new QHBoxLayout;
    top->addWidget(people_, 1);
    top->addWidget(more, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 6, 0, 0);
    column->setSpacing(5);
    column->addLayout(top);
    column->addWidget(chat_, 1);
    column->addWidget(line_);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fill] {
        menu->clear();
        if (game_) {
            fill(*menu, *game_);
        }
    });
    // The text is laid out late, and anew at each width.
    QScrollBar* bar = chat_->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this, [this, bar] { atEnd_ = bar->sliderPosition() == bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (atEnd_) {
            bar->setValue(bar->maximum());
        }
    });
    connect(line_, &QLineEdit::returnPressed, this, [this] {
        if (game_) {
            game_->say(line_->text());
            line_->clear();
        }
    });
    onLanguage(this, [this] {
        line_->setPlaceholderText(tr("Write to everybody"));
        line_->setAccessibleName(line_->placeholderText());
        chat_->setAccessibleName(tr("Chat"));
        present();
    });
}

void CompanyPane::setGame(RemoteGame* game) {
    if (game_ != game) {
        if (game_) {
            game_->disconnect(this);
        }
        game_ = game;
        line_->clear();
        if (game != nullptr) {
            connect(game, &RemoteGame::changed, this, &CompanyPane::present);
        }
    }
    present();
}

void CompanyPane::showEvent(QShowEvent* /*event*/) {
    present();
}

void CompanyPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        present();
    }
}

// Enter has sent the line, and must not reach the table, where it would play.
void CompanyPane::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(line_->hasFocus());
}

QString CompanyPane::lineOf(RemoteGame& game, const RemoteGame::Line& line) {
    const QString name = RemoteText::name(game, line.member);
    for (const Parcel& parcel : game.table() ? game.table()->parcels : std::vector<Parcel>()) {
        if (const auto file = parcel.text.hash == line.remark.pack ? game.shelf().fileOf(parcel) : std::nullopt) {
            const Tile* tile = file->pack->tile(line.remark.tile.toStdString());
            return tr("%1, a note on “%2”: %3")
                .arg(name, localized(tile != nullptr ? tile->name : file->pack->name), line.remark.text);
        }
    }
    return name + ": " + line.remark.text;
}

// Players first, in the order of their seats. One who has left without a seat is no news.
QString CompanyPane::peopleHtml() const {
    const std::vector<Sitter> seats = game_->table() ? game_->table()->seats : std::vector<Sitter>();
    std::multimap<std::ptrdiff_t, QString> bySeat;
    for (const auto& [id, member] : game_->post().members()) {
        const bool seated = game_->table() && game_->table()->hasSeatFor(id);
        const bool here = game_->post().presenceOf(id) == Presence::Here && !member.left;
        const bool watching = !seated && (member.watches || (game_->table() && game_->table()->isFull()));
        const QColor quiet = palette().placeholderText().color();
        if (seated || !member.left || id == game_->journal().invitation.host) {
            const QString state = RemoteText::presence(*game_, id) + (watching ? ", " + tr("watching") : QString());
            bySeat.emplace(std::ranges::find(seats, id, &Sitter::member) - seats.begin(),
                           inInk(here ? "●" : "○", here ? safeColor(palette()) : quiet) + " <b>" +
                               RemoteText::name(*game_, id).toHtmlEscaped() + "</b> " +
                               inInk('(' + state + ')', quiet));
        }
    }
    QStringList all;
    for (const auto& person : bySeat) {
        all << person.second;
    }
    return all.join(all.size() > mostPeopleListed ? " &nbsp; " : "<br>");
}

void CompanyPane::present() {
    if (!game_ || !isVisible()) {
        return;
    }
    people_->setText(peopleHtml());
    const std::vector<RemoteGame::Line> lines = game_->talk();
    QString html;
    for (const RemoteGame::Line& line : std::span(lines).last(std::min(lines.size(), mostLinesShown))) {
        const QString name = RemoteText::name(*game_, line.member);
        const QColor ink = (line.member == game_->me() ? palette().placeholderText() : palette().link()).color();
        html += "<p style='margin:2px 0'><b>" + inInk(name, ink) + "</b>" +
                lineOf(*game_, line).mid(name.size()).toHtmlEscaped() + "</p>";
    }
    if (std::exchange(shownChat_, html) != html) {
        atEnd_ = true;
        chat_->setHtml(html);
        chat_->moveCursor(QTextCursor::End);
        chat_->verticalScrollBar()->setValue(chat_->verticalScrollBar()->maximum());
    }
    game_->markRead();
}

} // namespace hexwright
