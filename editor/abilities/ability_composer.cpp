#include "editor/abilities/ability_composer.h"

#include "editor/document/templates.h"
#include "editor/forms/bound_form.h"
#include "editor/forms/designer_problems.h"
#include "editor/forms/emblem_gallery.h"
#include "editor/widgets/searching.h"
#include "editor/widgets/theme.h"
#include "engine/pack/editing.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"
#include "engine/pack/validation.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

#include <set>

namespace hexwright {

Composition newAbility(AbilityHost bearer) {
    return {{.body = starterAbility(bearer)}, bearer};
}

Composition newMarker() {
    return {.definition = {.body = starterMarker()}, .isMarker = true};
}

AbilityComposer::AbilityComposer(const Workbench& bench, Composition start, UseAbility use, QWidget* parent)
    : QDialog(parent), bench_(bench), start_(std::move(start)), use_(std::move(use)), definition_(start_.definition),
      composedBody_(start_.isMarker ? starterMarker() : starterAbility(start_.bearer)),
      clauses_(new ClauseForm(definition_.body, start_.isMarker ? Group::Marker : Group::Ability,
                              [this](Shape shape) { return names(shape); })),
      problems_(plainLabel(Tone::Body)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(start_.isMarker ? tr("Compose a marker") : tr("Compose an ability"));
    QPushButton* marker = pushButton("newMarker", tr("New marker…"), [this] {
        auto* other = new AbilityComposer(bench_, newMarker(), {}, this);
        connect(other, &QDialog::accepted, clauses_, &ClauseForm::rebuild);
        other->open();
    });
    QPushButton* done = pushButton("done", tr("OK"), [this] { accept(); });
    auto* layout = new QGridLayout(this);
    layout->addWidget(buildSide(), 0, 0);
    layout->addWidget(clauses_, 0, 1);
    layout->addWidget(rowOf({marker, nullptr, pushButton("cancel", tr("Cancel"), [this] { reject(); }), done}), 1, 0, 1,
                      2);
    layout->setColumnStretch(0, 4);
    layout->setColumnStretch(1, 5);
    marker->setVisible(!start_.isMarker);
    done->setDefault(true);
    connect(clauses_, &ClauseForm::changed, this, &AbilityComposer::refresh);
    refresh();
    side_->focusField("name");
    resize(fittedToScreen({1000, 600}, *this));
}

QWidget* AbilityComposer::buildSide() {
    side_ = new BoundForm;
    const auto setter = [this](Text Definition::*text) {
        return [this, text](const std::string& language, const std::string& words) {
            setVersion(definition_.*text, language, words);
            refresh();
        };
    };
    side_->addHeading(tr("Name"));
    side_->addRow("name", {}, side_->nameField([this] { return definition_.name; }, setter(&Definition::name)));
    QToolButton* icon = emblemButton(bench_, true, [this](const std::string& name) {
        definition_.icon = name;
        refresh();
    });
    side_->onRefresh([this, icon] { showEmblem(*icon, bench_, definition_.icon); });
    side_->addRow("icon", tr("Icon"), icon);
    for (const Language language :
         {currentLanguage(), currentLanguage() == Language::Polish ? Language::English : Language::Polish}) {
        QLabel*& sentence = sentences_.at(static_cast<std::size_t>(language));
        sentence = plainLabel(Tone::Body);
        sentence->setFont(scaledFont(font(), 1.12));
        sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
        side_->addHeading(language == Language::English ? tr("What it does, in English")
                                                        : tr("What it does, in Polish"));
        side_->addRow("sentence-" + languageCode(language), {}, sentence);
    }
    QPalette warning;
    warning.setColor(QPalette::WindowText, dangerColor(palette()));
    problems_->setPalette(warning);
    side_->addRow("problems", {}, problems_, [this] { return !problems_->text().isEmpty(); });
    side_->addHeading(tr("Your own text"));
    side_->addRow("text", {}, side_->textField([this] { return definition_.text; }, setter(&Definition::text)));
    QCheckBox* manual = side_->flagField(
        tr("Players carry it out by hand"), [this] { return definition_.manual(); },
        [this](bool on) { setManual(on); });
    manual->setToolTip(plainToolTip(wordHelp(Word::Manual)));
    side_->addRow("manual", {}, manual);
    return side_;
}

void AbilityComposer::setManual(bool manual) {
    if (manual) {
        composedBody_ = std::exchange(definition_.body, {.parts = {{.word = Word::Manual, .number = 1}}});
    } else {
        definition_.body = composedBody_;
    }
    clauses_->rebuild();
    refresh();
}

std::vector<ClauseForm::Name> AbilityComposer::names(Shape shape) const {
    std::vector<ClauseForm::Name> names;
    std::set<std::string> seen;
    const auto add = [&](const std::string& id, const QString& label) {
        if (seen.insert(id).second) {
            names.push_back({id, label});
        }
    };
    for (const Tile& tile : bench_.pack().tiles) {
        for (const std::string& tag : shape == Shape::TagNames ? tile.tags : std::vector<std::string>()) {
            add(tag, QString::fromStdString(tag));
        }
    }
    if (shape == Shape::TagNames) {
        return names;
    }
    // The pack's own come first.
    for (const Definitions* source : {&bench_.pack().definitions, &standardDefinitions()}) {
        const std::ptrdiff_t first = std::ssize(names);
        for (const Definition& one : shape == Shape::MarkerNames ? source->markers : source->abilities) {
            if (!one.standard) {
                add(one.id, nameOf(one));
            }
        }
        std::ranges::sort(names.begin() + first, names.end(), {},
                          [](const ClauseForm::Name& name) { return searchable(name.label); });
    }
    return names;
}

bool AbilityComposer::isChanged() const {
    const Definition& old = start_.definition;
    return !(old.body == definition_.body && old.name == definition_.name && old.text == definition_.text &&
             old.icon == definition_.icon);
}

std::string AbilityComposer::putInto(Pack& pack) const {
    Definition made = definition_;
    if (made.id.empty() || made.standard) {
        const std::string wish = idFrom(made.name.in("en"));
        // An edge and `grants` take abilities as keys, beside their own.
        made.id = freeId(wish.empty() ? (start_.isMarker ? "marker" : "ability") : wish, [&](const std::string& id) {
            return wordNamed(Group::EdgeMarks, id) || id == "initiative" || id == "toughness" ||
                   id != standardSpelling(id) ||
                   std::ranges::any_of(std::array{&std::as_const(pack).definitions, &standardDefinitions()},
                                       [&](const Definitions* all) {
                                           return (start_.isMarker ? all->marker(id) : all->ability(id)) != nullptr;
                                       });
        });
        made.id = made.id.starts_with("x-") ? "the-" + made.id.substr(0, limits::idLength - 4) : made.id;
    }
    putDefinition(start_.isMarker ? pack.definitions.markers : pack.definitions.abilities, made);
    return made.id;
}

// The sentences and problems are those of the text that would be written, read back.
void AbilityComposer::refresh() {
    Pack wanted = bench_.pack();
    const std::string id = putInto(wanted);
    const auto source = bench_.document.source().edited(wanted);
    QStringList problems;
    const Definitions& definitions = source ? source->pack().definitions : wanted.definitions;
    const Definition* made = start_.isMarker ? definitions.marker(id) : definitions.ability(id);
    for (const Problem& problem : source ? source->reading().problems : Problems()) {
        if (const PackPlace place = source->placeOf(problem); (start_.isMarker ? place.marker : place.ability) == id) {
            problems << describeForDesigner(problem, source->pack());
        }
    }
    if (start_.bearer == AbilityHost::Action && !canBeAction(definition_)) {
        problems << tr("An instant's or implant's action needs “%1: %2”.")
                        .arg(capitalized(wordLabel(Word::When)), wordLabel(Word::WhenTurn));
    }
    problems.removeDuplicates();
    problems_->setText(problems.join('\n'));
    for (const Language language : allLanguages) {
        const LanguageScope scope(language);
        const Definition& shown = made != nullptr ? *made : definition_;
        sentences_.at(static_cast<std::size_t>(language))
            ->setText(start_.isMarker ? markerRules(definitions, shown)
                                      : abilityRules(definitions, shown, start_.bearer));
    }
    side_->refresh();
}

void AbilityComposer::accept() {
    if (isChanged() || definition_.id.empty()) {
        bench_.document.edit({windowTitle()}, [&](Pack& pack) {
            const std::string id = putInto(pack);
            if (use_) {
                use_(pack, id);
            }
        });
    }
    QDialog::accept();
}

void AbilityComposer::reject() {
    if (!isChanged() || QMessageBox::question(this, "Hexwright", tr("Throw away what you have composed?"),
                                              QMessageBox::Discard | QMessageBox::Cancel,
                                              QMessageBox::Cancel) == QMessageBox::Discard) {
        QDialog::reject();
    }
}

} // namespace hexwright
