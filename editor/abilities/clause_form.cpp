#include "editor/abilities/clause_form.h"

#include "editor/forms/workbench.h"
#include "editor/text/rules_text.h"
#include "editor/widgets/theme.h"
#include "engine/pack/spelling.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright {
namespace {

constexpr std::size_t longestClauseList = 12;

// A clause inside another: a faint card with a bar down its side, darker the deeper it lies.
class ClauseCard final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), withAlpha(palette().text().color(), 10));
        painter.fillRect(0, 0, 2, height(), withAlpha(palette().highlight().color(), 170));
    }
};

bool isNames(Shape shape) {
    return shape == Shape::AbilityNames || shape == Shape::MarkerNames || shape == Shape::TagNames;
}

QString labelOf(Word word) {
    return capitalized(wordLabel(word));
}

std::vector<Word> stepVerbs() {
    std::vector<Word> verbs = wordsOf(Group::Step);
    std::erase_if(verbs, [](Word word) { return infoOf(word).role == Role::Other; });
    return verbs;
}

// The engine does a step's verbs in the order written. Other keys read best in the vocabulary's.
void insertKey(Term& clause, Term key) {
    const auto rank = [](const Term& term) {
        return term.word == Word::Also || infoOf(term.word).group == Group::Step ? Word::Item : term.word;
    };
    const auto later = std::ranges::find_if(clause.parts, [&](const Term& other) { return rank(other) > rank(key); });
    clause.parts.insert(later, std::move(key));
}

} // namespace

ClauseForm::ClauseForm(Term& body, Group group, Names names) : body_(body), group_(group), names_(std::move(names)) {
    auto* page = new QWidget;
    page_ = new QVBoxLayout(page);
    page_->setContentsMargins(0, 0, 10, 0);
    page_->setAlignment(Qt::AlignTop);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    rebuild();
}

void ClauseForm::rebuild() {
    // Showing the new form before the old one goes keeps the scroll position.
    widget()->setMinimumHeight(widget()->height());
    clearLayout(page_);
    QWidget* box = clauseBox(body_, group_, {});
    page_->addWidget(box);
    box->show();
    widget()->setMinimumHeight(0);
}

void ClauseForm::reshape(const std::function<void()>& change) {
    change();
    rebuild();
    emit changed();
}

Term ClauseForm::freshItem(Word key) const {
    const WordInfo& info = infoOf(key);
    if (isNames(info.shape)) {
        const std::vector<Name> names = names_(info.shape);
        return {.name = names.empty() ? "tag" : names.front().id};
    }
    if (info.shape == Shape::Choice || info.shape == Shape::Choices) {
        return {.word = key == Word::DoFallsLate ? Word::UntilBattleEnd : wordsOf(info.of).front()};
    }
    Term item;
    if (info.of == Group::Selector) {
        const bool isCondition = info.shape == Shape::Clauses;
        item.parts.push_back(
            {.word = Word::Reach, .parts = {{.word = isCondition ? Word::ReachSelf : Word::ReachAdjacent}}});
    } else if (info.of == Group::Step) {
        item.parts = {fresh(Word::DoWound)};
    } else if (info.of == Group::Rule) {
        item.parts = {fresh(Word::When), fresh(Word::Do)};
    } else if (info.of == Group::Edges || info.of == Group::EdgeMarks || info.of == Group::Cost) {
        item.parts = {fresh(wordsOf(info.of).front())};
    }
    return item;
}

Term ClauseForm::fresh(Word word) const {
    const WordInfo& info = infoOf(word);
    switch (info.shape) {
    case Shape::Flag: return {.word = word, .number = 1};
    case Shape::Number: return {.word = word, .number = std::clamp(1, info.least, info.most)};
    case Shape::Clause: return {.word = word, .parts = freshItem(word).parts};
    default: return {.word = word, .parts = {freshItem(word)}};
    }
}

QWidget* ClauseForm::clauseBox(Term& clause, Group group, const std::function<void()>& remove) {
    const bool top = &clause == &body_;
    QWidget* box = top ? new QWidget : new ClauseCard;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(top ? QMargins() : QMargins(12, 6, 2, 4));
    grid->setVerticalSpacing(top ? 6 : 4);
    grid->setColumnMinimumWidth(0, 130);
    grid->setColumnStretch(1, 1);
    for (Term& key : clause.parts) {
        if (key.word != Word::Manual) {
            addKey(*grid, clause, key);
        }
    }
    std::vector<Word> missing = wordsOf(group);
    std::erase_if(missing, [&](Word word) { return clause.has(word) || word == Word::Manual; });
    const QString text = top ? tr("Add a condition, cost, limit…") : tr("Refine…");
    QWidget* add = addButton("addKey", text, missing, [this, &clause](Word word) { insertKey(clause, fresh(word)); });
    QWidget* footer = rowOf({add, nullptr});
    if (remove) {
        footer->layout()->addWidget(
            iconButton("removeItem", Icon::Delete, tr("Remove all of this"), [this, remove] { reshape(remove); }));
    }
    grid->addWidget(footer, grid->rowCount(), 0, 1, 3);
    return box;
}

// A verb's label is a menu of the verbs that may take its place.
QWidget* ClauseForm::keyLabel(const Term& clause, Term& key) {
    if (infoOf(key.word).role == Role::Other) {
        QLabel* label = plainLabel(Tone::Body, labelOf(key.word));
        label->setWordWrap(false);
        return label;
    }
    std::vector<Word> others = stepVerbs();
    std::erase_if(others, [&](Word verb) { return clause.has(verb); });
    QToolButton* button =
        addButton("changeVerb", labelOf(key.word), others, [this, &key](Word verb) { key = fresh(verb); });
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setAutoRaise(false);
    return button;
}

void ClauseForm::addKey(QGridLayout& grid, Term& clause, Term& key) {
    const Shape shape = infoOf(key.word).shape;
    const bool nested = shape == Shape::Clause || shape == Shape::Clauses;
    const int row = grid.rowCount();
    const QString name = QString::fromUtf8(spelling(key.word).data(), std::ssize(spelling(key.word)));
    QWidget* label = keyLabel(clause, key);
    label->setToolTip(plainToolTip(wordHelp(key.word)));
    if (&clause == &body_ || infoOf(key.word).role != Role::Other) {
        label->setFont(scaledFont(font(), 1, QFont::DemiBold));
    }
    grid.addWidget(label, row, 0, 1, nested || shape == Shape::Flag ? 2 : 1, Qt::AlignLeft);
    if (shape != Shape::Flag) {
        QWidget* editor = nested ? nestedEditor(key) : valueEditor(key);
        editor->setObjectName(name);
        grid.addWidget(editor, nested ? row + 1 : row, nested ? 0 : 1, 1, nested ? 3 : 1);
    }
    // A selector always has a reach.
    if (const Word word = key.word; word != Word::Reach) {
        grid.addWidget(iconButton("remove-" + name, Icon::Cancel, tr("Remove"),
                                  [this, &clause, word] {
                                      reshape([&] {
                                          std::erase_if(clause.parts,
                                                        [&](const Term& part) { return part.word == word; });
                                      });
                                  }),
                       row, 2);
    }
}

QWidget* ClauseForm::nestedEditor(Term& key) {
    const WordInfo& info = infoOf(key.word);
    if (info.shape == Shape::Clause) {
        return clauseBox(key, info.of, {});
    }
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (std::ptrdiff_t i = 0; i < std::ssize(key.parts); ++i) {
        layout->addWidget(clauseBox(key.parts[i], info.of, [&key, i] { key.parts.erase(key.parts.begin() + i); }));
    }
    const std::vector<Word> verbs = info.of == Group::Step ? stepVerbs() : std::vector<Word>();
    QWidget* add =
        addButton("addItem", verbs.empty() ? tr("Add another") : tr("Add a step…"), verbs, [this, &key](Word verb) {
            key.parts.push_back(verb == Word::Item ? freshItem(key.word) : Term{.parts = {fresh(verb)}});
        });
    add->setEnabled(key.parts.size() < longestClauseList);
    layout->addWidget(add, 0, Qt::AlignLeft);
    return list;
}

QWidget* ClauseForm::valueEditor(Term& key) {
    const WordInfo& info = infoOf(key.word);
    if (info.shape == Shape::Number) {
        auto* box = new QSpinBox;
        box->setRange(info.least, info.most);
        box->setValue(key.number);
        box->setMinimumWidth(60);
        box->setFocusPolicy(Qt::StrongFocus);
        box->setAccessibleName(labelOf(key.word));
        connect(box, &QSpinBox::valueChanged, this, [this, &key](int value) {
            key.number = value;
            emit changed();
        });
        return rowOf({box, nullptr});
    }
    auto* values = new QWidget;
    auto* grid = new QGridLayout(values);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int i = 0; i < std::ssize(key.parts); ++i) {
        grid->addWidget(valueBox(key, i), i, 0);
        if (i > 0) {
            grid->addWidget(iconButton("removeValue", Icon::Delete, tr("Remove"),
                                       [this, &key, i] { reshape([&] { key.parts.erase(key.parts.begin() + i); }); }),
                            i, 1);
        }
    }
    if (key.parts.empty() || (info.shape != Shape::Choice && key.parts.size() < longestClauseList)) {
        grid->addWidget(iconButton("addValue", Icon::New, tr("Add another"),
                                   [this, &key] { reshape([&] { key.parts.push_back(freshItem(key.word)); }); }),
                        0, 1);
    }
    return values;
}

QComboBox* ClauseForm::valueBox(Term& key, std::size_t index) {
    const WordInfo& info = infoOf(key.word);
    Term& value = key.parts[index];
    auto* box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(12);
    box->setMaxVisibleItems(24);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setAccessibleName(labelOf(key.word));
    if (!isNames(info.shape)) {
        for (const Word word : wordsOf(info.of)) {
            box->addItem(labelOf(word), static_cast<int>(word));
            box->setItemData(box->count() - 1, plainToolTip(wordHelp(word)), Qt::ToolTipRole);
        }
        box->setCurrentIndex(box->findData(static_cast<int>(value.word)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box, &value] {
            value.word = static_cast<Word>(box->currentData().toInt());
            emit changed();
        });
        return box;
    }
    for (const Name& name : names_(info.shape)) {
        box->addItem(name.label, QString::fromStdString(name.id));
    }
    const QString id = QString::fromStdString(value.name);
    if (box->findData(id) < 0) {
        box->addItem(id, id);
    }
    box->setCurrentIndex(box->findData(id));
    box->setEditable(info.shape == Shape::TagNames);
    const auto report = [this, box, &value] {
        value.name =
            box->isEditable() ? idFrom(box->currentText().toStdString()) : box->currentData().toString().toStdString();
        emit changed();
    };
    connect(box, &QComboBox::currentIndexChanged, this, report);
    connect(box, &QComboBox::editTextChanged, this, report);
    return box;
}

// With no words to choose from, a click adds an Item.
QToolButton* ClauseForm::addButton(const QString& name, const QString& text, const std::vector<Word>& words,
                                   const std::function<void(Word)>& add) {
    QToolButton* button = makeToolButton(name, Icon::New, [text] { return text; });
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto choose = [this, add](Word word) { return [this, add, word] { reshape([&] { add(word); }); }; };
    if (words.empty()) {
        button->setEnabled(name == "addItem");
        connect(button, &QToolButton::clicked, this, choose(Word::Item));
        return button;
    }
    auto* menu = new QMenu(button);
    std::map<QString, QMenu*> sections{{QString(), menu}};
    for (const Word word : words) {
        const Role role = infoOf(word).role;
        const QString title = role == Role::Other                     ? QString()
                              : role == Role::Lasting                 ? tr("A lasting effect")
                              : wordIs(word, Property::ChangesHit)    ? tr("A change to the hit")
                              : wordIs(word, Property::ChangesAttack) ? tr("A change to the attack")
                                                                      : tr("Something that happens once");
        QMenu*& section = sections[title];
        section = section != nullptr ? section : menu->addMenu(title);
        section->setToolTipsVisible(true);
        QAction* action = section->addAction(labelOf(word), this, choose(word));
        action->setToolTip(plainToolTip(wordHelp(word)));
        action->setData(static_cast<int>(word));
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

} // namespace hexwright
