#include "editor/abilities/ability_composer.h"

#include "editor/abilities/clause_form.h"
#include "editor/abilities/sentence_view.h"
#include "editor/abilities/trial_pane.h"
#include "editor/document/templates.h"
#include "editor/forms/bound_form.h"
#include "editor/forms/designer_problems.h"
#include "editor/forms/emblem_gallery.h"
#include "editor/forms/focus_keeping.h"
#include "editor/text/pack_words.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/theme.h"
#include "engine/pack/editing.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace hexwright {
namespace {

std::vector<std::string> tagsIn(const Pack& pack) {
    std::set<std::string> tags;
    for (const Tile& tile : pack.tiles) {
        tags.insert(tile.tags.begin(), tile.tags.end());
    }
    return {tags.begin(), tags.end()};
}

} // namespace

AbilityComposer::AbilityComposer(const Workbench& bench, Sketch start, UseAbility use, QWidget* parent)
    : QDialog(parent), bench_(bench), use_(std::move(use)), desk_(std::move(start), tagsIn(bench.pack())),
      sheets_(new BoundForm), problems_(plainLabel(Tone::Body)), trial_(new TrialPane(bench.makeBoard)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(desk_.sketch().main().isMarker ? tr("Compose a marker") : tr("Compose an ability"));
    QPalette warning;
    warning.setColor(QPalette::WindowText, dangerColor(palette()));
    problems_->setPalette(warning);
    problems_->setObjectName("problems");
    problems_->setContentsMargins(12, 0, 12, 0);
    QPushButton* done = pushButton("done", tr("OK"), [this] { accept(); });
    trial_->setFixedWidth(fittedToScreen(composerSize, *this).width() * trialPaneWidth / composerSize.width());
    auto* layout = new QGridLayout(this);
    layout->addWidget(sheets_, 0, 0);
    layout->addWidget(problems_, 1, 0);
    layout->addWidget(buildTools(), 2, 0);
    layout->addWidget(trial_, 0, 1, 2, 1);
    layout->addWidget(rowOf({nullptr, pushButton("cancel", tr("Cancel"), [this] { reject(); }), done}), 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);
    done->setDefault(true);
    ownText_->setChecked(std::ranges::any_of(desk_.sketch().sheets, [](const Sheet& sheet) {
        const Definition& one = sheet.definition;
        return !one.text.empty() || one.manual() || (!one.wording.empty() && !isBuiltInWording(one.wording));
    }));
    for (QToolButton* toggle : {fullForm_, ownText_}) {
        connect(toggle, &QToolButton::toggled, this, &AbilityComposer::refresh);
    }
    const auto follow = [this] {
        refresh();
        trial_->follow(desk_.sketch());
    };
    connect(&desk_, &SketchDesk::changed, this, follow);
    follow();
    qApp->installEventFilter(this);
    sheets_->findChild<QLineEdit*>()->setFocus(Qt::TabFocusReason);
    resize(fittedToScreen(composerSize, *this));
}

QWidget* AbilityComposer::buildTools() {
    QUndoStack* history = &desk_.undoStack();
    QToolButton* undo = iconButton("undo", Icon::Undo, tr("Undo (Ctrl+Z)"), [history] { history->undo(); });
    QToolButton* redo = iconButton("redo", Icon::Redo, tr("Redo (Ctrl+Y)"), [history] { history->redo(); });
    connect(history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QWidget::setEnabled);
    undo->setEnabled(false);
    redo->setEnabled(false);
    const auto toggle = [](const QString& name, const QString& text, const QString& tip) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(tip);
        button->setCheckable(true);
        connect(button, &QToolButton::toggled, button, [button](bool on) { accentuate(*button, on); });
        return button;
    };
    fullForm_ = toggle("fullForm", tr("Full form"), tr("Every part as a row of its own, with the order of the steps"));
    ownText_ = toggle("ownText", tr("Your own text"),
                      tr("Word it yourself, add a note, or let the players carry it out by hand"));
    QWidget* row = rowOf({undo, redo, fullForm_, ownText_, nullptr,
                          plainLabel(Tone::Quiet, tr("Click an underlined word to change it."))});
    row->findChild<QLabel*>()->setWordWrap(false);
    row->setContentsMargins(8, 0, 12, 0);
    return row;
}

// The composer has one history. A text field would take these keys for its own.
bool AbilityComposer::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    if (event->type() == QEvent::KeyPress && widget != nullptr && widget->window() == this) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const QKeyCombination pressed = key->keyCombination();
        if (key->matches(QKeySequence::Undo)) {
            desk_.undoStack().undo();
            return true;
        }
        if (pressed == (Qt::CTRL | Qt::Key_Y) || pressed == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z)) {
            desk_.undoStack().redo();
            return true;
        }
    }
    return QDialog::eventFilter(watched, event);
}

void AbilityComposer::change(int index, const QString& gesture, const std::function<void(Definition&)>& change) {
    desk_.edit([&](Sketch& sketch) { change(sketch.sheets[index].definition); },
               gesture.isEmpty() ? gesture : QString::number(index) + gesture);
}

QString AbilityComposer::headingOf(int index) const {
    const Sheet& sheet = desk_.sheet(index);
    if (!sheet.isMarker) {
        return sheet.definition.standard ? tr("Standard ability: a change makes your own copy") : tr("Ability");
    }
    return sheet.definition.standard   ? tr("Standard marker: a change makes your own copy")
           : sheet.isNew || index == 0 ? tr("Marker")
                                       : tr("Marker: a change holds wherever it is used");
}

QWidget* AbilityComposer::nameRow(int index) {
    QToolButton* icon = emblemButton(bench_, true, [this, index](const std::string& name) {
        change(index, {}, [&](Definition& definition) { definition.icon = name; });
    });
    icon->setObjectName("icon");
    icon->setText(tr("Icon…"));
    sheets_->onRefresh([this, icon, index] { showEmblem(*icon, bench_, desk_.sheet(index).definition.icon); });
    QWidget* names =
        sheets_->nameField([this, index] { return desk_.sheet(index).definition.name; },
                           [this, index](const std::string& language, const std::string& words) {
                               change(index, QString::fromStdString("name" + language),
                                      [&](Definition& definition) { renameIn(definition.name, language, words); });
                           });
    return rowOf({names, icon});
}

// The rows of a sheet after the first have its number after their names.
void AbilityComposer::addSheet(int index) {
    const QString suffix = index == 0 ? QString() : QString::number(index);
    const auto definition = [this, index]() -> const Definition& { return desk_.sheet(index).definition; };
    const auto used = [this, index] { return std::ranges::count(inUse_, index) > 0; };
    const auto inFull = [=, this] { return used() && fullForm_->isChecked(); };
    const auto withText = [=, this] { return used() && ownText_->isChecked(); };
    QLabel* heading = plainLabel(Tone::Caption);
    heading->setContentsMargins(0, index == 0 ? 0 : 18, 0, 0);
    auto* sentence = new SentenceView(desk_, index);
    QLabel* translation = plainLabel(Tone::Quiet);
    translation->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* form = new ClauseForm(desk_, index);
    sheets_->addRow("heading" + suffix, {}, heading, used);
    sheets_->addRow("name" + suffix, {}, nameRow(index), used);
    sheets_->addRow("sentence" + suffix, {}, sentence, used);
    sheets_->addRow("translation" + suffix, {}, translation, used);
    const auto setText = [this, index](const std::string& language, const std::string& words) {
        change(index, QString::fromStdString("text" + language),
               [&](Definition& changed) { setVersion(changed.text, language, words); });
    };
    addWording(index, used);
    sheets_->addHeading(tr("A note, after the rules text"), withText);
    sheets_->addRow("text" + suffix, {}, sheets_->textField([=] { return definition().text; }, setText), withText);
    QCheckBox* manual = sheets_->flagField(
        tr("Players carry it out by hand"), [=] { return definition().manual(); },
        [this, index](bool on) { setManual(index, on); });
    manual->setToolTip(plainToolTip(wordHelp(Word::Manual)));
    sheets_->addRow("manual" + suffix, {}, manual, withText);
    sheets_->addRow("form" + suffix, {}, form, inFull);
    sheets_->onRefresh([=, this] {
        if (!used()) {
            return;
        }
        heading->setText(headingOf(index));
        sentence->refresh();
        if (inFull()) {
            form->refresh();
        }
        const LanguageScope other(currentLanguage() == Language::Polish ? Language::English : Language::Polish);
        translation->setText(desk_.sketch().sentence(index));
    });
}

void AbilityComposer::addWording(int index, const std::function<bool()>& used) {
    const QString suffix = index == 0 ? QString() : QString::number(index);
    const auto definition = [this, index]() -> const Definition& { return desk_.sheet(index).definition; };
    const auto shown = [=, this] { return used() && ownText_->isChecked() && !definition().manual(); };
    const auto setWording = [this, index](const std::string& language, const std::string& words) {
        change(index, QString::fromStdString("wording" + language),
               [&](Definition& changed) { setVersion(changed.wording, language, words); });
    };
    sheets_->addHeading(tr("Your own wording, in place of the sentence above"), shown);
    sheets_->addRow("wording" + suffix, {}, sheets_->textField([=] { return definition().wording; }, setWording),
                    shown);
    QLabel* notice = plainLabel(Tone::Body, tr("The rule has changed since this wording was written."));
    notice->setPalette(problems_->palette());
    QPushButton* fits = pushButton("fits", tr("The wording fits"), [this, index] {
        change(index, {}, [](Definition& changed) { changed.wordedFor = changed.ruleDigest(); });
    });
    fits->setAutoDefault(false);
    sheets_->addRow("oldWording" + suffix, {}, rowOf({notice, fits}),
                    [=] { return shown() && definition().wordingIsOld(); });
}

void AbilityComposer::setManual(int index, bool manual) {
    const Term starter = desk_.sheet(index).isMarker ? starterMarker() : starterAbility(desk_.sketch().host);
    change(index, {}, [&](Definition& definition) {
        if (manual) {
            composedBodies_[index] = std::exchange(definition.body, {.parts = {{.word = Word::Manual, .number = 1}}});
        } else {
            definition.body = composedBodies_.try_emplace(index, starter).first->second;
        }
    });
}

void AbilityComposer::refresh() {
    const Sketch& sketch = desk_.sketch();
    inUse_ = sketch.sheetsInUse();
    while (sheetCount_ <= std::ranges::max(inUse_)) {
        addSheet(sheetCount_++);
    }
    if (std::ranges::any_of(inUse_, [&](int index) { return sketch.sheets[index].definition.wordingIsOld(); })) {
        const QSignalBlocker quiet(ownText_);
        ownText_->setChecked(true);
        accentuate(*ownText_, true);
    }
    sheets_->refresh();
    const Pack named{.definitions = sketch.definitions()};
    QStringList problems;
    for (const Problem& problem : sketch.problems()) {
        problems << (problem.fault == Fault::NotAnAction ? tr("An instant's or implant's action needs “%1: %2”.")
                                                               .arg(wordLabel(Word::When), wordLabel(Word::WhenTurn))
                                                         : describeForDesigner(problem, named));
    }
    problems.removeDuplicates();
    problems_->setText(problems.mid(0, 4).join('\n'));
    problems_->setVisible(!problems.isEmpty());
    orderTabs(*this);
}

void AbilityComposer::accept() {
    if (desk_.undoStack().canUndo() || desk_.sketch().main().isNew || use_) {
        bench_.document.edit({windowTitle()}, [&](Pack& pack) {
            const std::string id = desk_.sketch().putInto(pack);
            if (use_) {
                use_(pack, id);
            }
        });
    }
    QDialog::accept();
}

void AbilityComposer::reject() {
    PlainBox box(this, QMessageBox::Question, tr("Throw away what you have composed?"),
                 QMessageBox::Discard | QMessageBox::Cancel);
    box.button(QMessageBox::Discard)->setText(tr("Throw it away"));
    box.button(QMessageBox::Cancel)->setText(tr("Keep composing"));
    box.setDefaultButton(QMessageBox::Cancel);
    if (!desk_.undoStack().canUndo() || box.exec() == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace hexwright
