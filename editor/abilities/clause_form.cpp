#include "editor/abilities/clause_form.h"

#include "editor/forms/focus_keeping.h"
#include "editor/sketch/menu_words.h"
#include "editor/sketch/spot_values.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/painted_icon.h"
#include "editor/widgets/theme.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QToolButton>

namespace hexwright {
namespace {

// A clause inside another: a faint card with a bar down its side, darker the deeper it lies.
class ClauseCard final : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), withAlpha(palette().text().color(), 10));
        painter.fillRect(0, 0, 2, height(), withAlpha(palette().highlight().color(), 170));
    }
};

// `way` is 1 for down and -1 for up.
QIcon chevron(int way) {
    return paintedIcon([way](QPainter& painter, const QRectF& box, const QColor& color) {
        const double size = box.width() * 0.28;
        const QPointF tip = box.center() + QPointF(0, way * size / 2);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{tip + QPointF(-size, -way * size), tip, tip + QPointF(size, -way * size)});
    });
}

} // namespace

ClauseForm::ClauseForm(SketchDesk& desk, int sheet) : desk_(desk), sheet_(sheet) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void ClauseForm::refresh() {
    // The sentence changes with the names of markers, which the form shows too.
    std::pair now(desk_.sheet(sheet_).definition.body, desk_.sketch().sentence(sheet_));
    if (std::exchange(shown_, now) == now || typing_) {
        return;
    }
    const auto rebuild = [this] {
        clearLayout(layout());
        QWidget* box = clauseBox({sheet_});
        layout()->addWidget(box);
        box->show();
    };
    keepingFocus(*this, rebuild, std::exchange(nextFocus_, {}));
}

QWidget* ClauseForm::menuButton(const Spot& spot, const QString& text) {
    const bool adds = spot.kind == Spot::Kind::NewKey || spot.kind == Spot::Kind::NewItem;
    auto* button = new QToolButton;
    button->setObjectName(addressOf(desk_.sketch(), spot));
    button->setText(withoutShortcut(text));
    button->setAccessibleName(text.isEmpty() ? tr("Add another") : text);
    button->setIcon(adds ? iconOf(Icon::New) : chevron(1));
    button->setIconSize({12, 12});
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(adds);
    button->setFocusPolicy(Qt::StrongFocus);
    connect(button, &QToolButton::clicked, this, [this, spot, button] { desk_.ask(spot, Offered::InForm, *button); });
    return button;
}

QWidget* ClauseForm::toolButton(const QString& name, Icon icon, const QString& tip,
                                const std::function<void(Sketch&)>& change, const QString& nextFocus) {
    QToolButton* button = iconButton(name, icon, tip, [this, change, nextFocus] {
        nextFocus_ = nextFocus;
        desk_.edit(change);
    });
    button->setFocusPolicy(Qt::StrongFocus);
    return button;
}

QWidget* ClauseForm::itemTools(const ClausePath& path) {
    const Sketch& sketch = desk_.sketch();
    const int place = path.parts.back();
    const int count = static_cast<int>(termAt(sketch, path.up()).parts.size());
    const QString list = addressOf(sketch, path.up());
    QWidget* row = rowOf({});
    for (const int way : count > 1 ? std::vector{-1, 1} : std::vector<int>()) {
        // The focus goes along with the item, and turns round at the end of the list.
        const auto name = [&](int at, int towards) {
            return list + QString(".%1.").arg(at) + (towards < 0 ? "up" : "down");
        };
        const bool stops = place + 2 * way < 0 || place + 2 * way >= count;
        auto* button = qobject_cast<QToolButton*>(toolButton(
            name(place, way), Icon::StepOn, way < 0 ? tr("Move up") : tr("Move down"),
            [path, way](Sketch& changed) { shiftClause(changed, path, way); }, name(place + way, stops ? -way : way)));
        button->setIcon(chevron(way));
        button->setEnabled(place + way >= 0 && place + way < count);
        row->layout()->addWidget(button);
    }
    row->layout()->addWidget(toolButton(addressOf(sketch, path) + ".remove", Icon::Delete,
                                        MenuWords::removal(keyAbove(sketch, path)),
                                        [path](Sketch& changed) { removeClause(changed, path); }));
    return row;
}

QWidget* ClauseForm::clauseBox(const ClausePath& path) {
    const Term& clause = termAt(desk_.sketch(), path);
    const bool top = path.parts.empty();
    QWidget* box = top ? new QWidget : new ClauseCard;
    auto* grid = new QGridLayout(box);
    grid->setContentsMargins(top ? QMargins() : QMargins(12, 4, 2, 2));
    grid->setVerticalSpacing(top ? 4 : 2);
    grid->setColumnMinimumWidth(0, 150);
    grid->setColumnStretch(1, 1);
    for (int index = 0; index < std::ssize(clause.parts); ++index) {
        if (clause.parts[index].word != Word::Manual) {
            addKey(*grid, path, index);
        }
    }
    QWidget* footer = rowOf({nullptr});
    const auto isMissing = [&](Word word) { return !clause.has(word); };
    if (std::ranges::any_of(wordsOf(groupAt(desk_.sketch(), path)), isMissing)) {
        const QString text = top ? tr("Add a condition, cost, limit…") : tr("Refine…");
        qobject_cast<QBoxLayout*>(footer->layout())->insertWidget(0, menuButton({path, Spot::Kind::NewKey}, text));
    }
    if (!top && clause.word == Word::Item) {
        footer->layout()->addWidget(itemTools(path));
    }
    grid->addWidget(footer, grid->rowCount(), 0, 1, 3);
    return box;
}

// A verb's label is a menu of the verbs that may take its place.
void ClauseForm::addKey(QGridLayout& grid, const ClausePath& clause, int index) {
    const Word key = termAt(desk_.sketch(), clause.down(index)).word;
    const bool nested = holdsClauses(key);
    const bool isFlag = infoOf(key).shape == Shape::Flag;
    const int row = grid.rowCount();
    QWidget* label = nullptr;
    if (isVerb(key)) {
        label = menuButton({clause, Spot::Kind::Verb, key}, wordLabel(key));
    } else {
        QLabel* plain = plainLabel(Tone::Body, wordLabel(key));
        plain->setWordWrap(false);
        label = plain;
    }
    label->setToolTip(plainToolTip(wordHelp(key)));
    if (clause.parts.empty() || isVerb(key)) {
        label->setFont(scaledFont(font(), 1, QFont::DemiBold));
    }
    grid.addWidget(label, row, 0, 1, nested || isFlag ? 2 : 1, Qt::AlignLeft);
    if (!nested && !isFlag) {
        grid.addWidget(valueEditor(clause, index), row, 1);
    }
    // A selector always has a reach, and a step's only verb goes with the step.
    const auto verbs = std::ranges::count_if(termAt(desk_.sketch(), clause).parts, isVerb, &Term::word);
    if (key != Word::Reach && (!isVerb(key) || verbs > 1)) {
        grid.addWidget(toolButton(addressOf(desk_.sketch(), clause.down(index)) + ".remove", Icon::Cancel, tr("Remove"),
                                  [clause, key](Sketch& sketch) { removeKey(sketch, clause, key); }),
                       row, 2);
    }
    if (nested) {
        grid.addWidget(nestedEditor(clause, index), row + 1, 0, 1, 3);
    }
}

QWidget* ClauseForm::nestedEditor(const ClausePath& clause, int index) {
    const ClausePath path = clause.down(index);
    const Term& key = termAt(desk_.sketch(), path);
    if (infoOf(key.word).shape == Shape::Clause) {
        return clauseBox(path);
    }
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (int item = 0; item < std::ssize(key.parts); ++item) {
        layout->addWidget(clauseBox(path.down(item)));
    }
    const Spot more{clause, Spot::Kind::NewItem, key.word};
    QWidget* add = nullptr;
    if (infoOf(key.word).of == Group::Step) {
        add = menuButton(more, tr("Add a step…"));
    } else {
        add = toolButton(addressOf(desk_.sketch(), more), Icon::New, tr("Add another"), [path](Sketch& sketch) {
            termAt(sketch, path).parts.push_back(freshItem(termAt(sketch, path).word));
        });
    }
    add->setEnabled(key.parts.size() < longestList);
    layout->addWidget(add, 0, Qt::AlignLeft);
    return list;
}

void ClauseForm::type(const Spot& spot, const Term& value) {
    const QScopedValueRollback busy(typing_, true);
    desk_.edit([&](Sketch& sketch) { sketch = withValue(sketch, spot, value); },
               QString::number(sheet_) + addressOf(desk_.sketch(), spot));
}

QWidget* ClauseForm::typedField(const Spot& spot) {
    const Term& key = *termAt(desk_.sketch(), spot.clause).find(spot.key);
    QWidget* field = nullptr;
    if (const WordInfo& info = infoOf(spot.key); info.shape == Shape::Number) {
        auto* box = new QSpinBox;
        box->setRange(info.least, info.most);
        box->setValue(key.number);
        connect(box, &QSpinBox::valueChanged, this, [this, spot](int number) { type(spot, {.number = number}); });
        field = box;
    } else {
        auto* line = new QLineEdit(QString::fromStdString(key.parts[spot.item].name));
        line->setMaxLength(limits::idLength);
        connect(line, &QLineEdit::textEdited, this, [this, spot](const QString& text) {
            if (const std::string tag = idFrom(text.toStdString()); !tag.empty()) {
                type(spot, {.name = tag});
            }
        });
        field = line;
    }
    field->setObjectName(addressOf(desk_.sketch(), spot));
    field->setMinimumWidth(60);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setAccessibleName(wordLabel(spot.key));
    return field;
}

QWidget* ClauseForm::valueEditor(const ClausePath& clause, int index) {
    const ClausePath path = clause.down(index);
    const Term& key = termAt(desk_.sketch(), path);
    const Shape shape = infoOf(key.word).shape;
    if (shape == Shape::Number) {
        return rowOf({typedField({clause, Spot::Kind::Value, key.word}), nullptr});
    }
    auto* values = new QWidget;
    auto* grid = new QGridLayout(values);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    grid->setColumnStretch(3, 1);
    const int count = static_cast<int>(key.parts.size());
    for (int item = 0; item < count; ++item) {
        const Spot spot{clause, Spot::Kind::Value, key.word, item};
        grid->addWidget(
            shape == Shape::TagNames ? typedField(spot) : menuButton(spot, valueLabel(desk_.sketch(), spot)), item, 0);
        const auto drop = [path, item](Sketch& sketch) {
            termAt(sketch, path).parts.erase(termAt(sketch, path).parts.begin() + item);
        };
        if (count > 1) {
            grid->addWidget(toolButton(addressOf(desk_.sketch(), spot) + ".drop", Icon::Delete, tr("Remove"), drop),
                            item, 1);
        }
    }
    const Spot more{clause, Spot::Kind::NewItem, key.word, count};
    if (shape == Shape::TagNames && key.parts.size() < longestList) {
        const auto add = [more](Sketch& sketch) { sketch = withValue(sketch, more, {.name = "tag"}); };
        grid->addWidget(toolButton(addressOf(desk_.sketch(), more), Icon::New, tr("Add another"), add), 0, 2);
    } else if (count == 0 || (shape != Shape::Choice && key.parts.size() < longestList)) {
        grid->addWidget(menuButton(more, {}), 0, 2);
    }
    return values;
}

} // namespace hexwright
