#include "editor/abilities/sentence_view.h"

#include "editor/forms/focus_keeping.h"
#include "editor/sketch/sentence_map.h"
#include "editor/sketch/spot_values.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/theme.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QPainter>

namespace hexwright {
namespace {

constexpr double sentenceScale = 1.22;

// Words of the sentence on a tinted ground, or a small chip below it: tinted if it holds, and hollow if it adds.
class PartButton final : public QAbstractButton {
public:
    PartButton(QWidget* parent, const QString& words, bool inSentence, bool adds)
        : QAbstractButton(parent), words_(words), inSentence_(inSentence), adds_(adds) {
        setText(withoutShortcut(words));
        setFont(inSentence ? parent->font() : scaledFont(parent->font(), 1 / sentenceScale));
        setFocusPolicy(Qt::StrongFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(words_) + (inSentence_ ? 10 : 20), fontMetrics().height() + 7};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor accent = palette().highlight().color();
        const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        const double corner = inSentence_ ? 4 : box.height() / 2;
        painter.setPen(hasFocus() ? accent : adds_ ? palette().mid().color() : Qt::transparent);
        painter.setBrush(withAlpha(accent, underMouse() ? 90 : adds_ ? 0 : 36));
        painter.drawRoundedRect(box, corner, corner);
        if (inSentence_) {
            painter.fillRect(QRectF(3, height() - 2, width() - 6, 1.5), accent);
        }
        painter.setPen(palette().text().color());
        painter.drawText(rect(), Qt::AlignCenter, fontMetrics().elidedText(words_, Qt::ElideRight, width()));
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Down) {
            click();
        } else {
            QAbstractButton::keyPressEvent(event);
        }
    }

private:
    QString words_;
    bool inSentence_;
    bool adds_;
};

} // namespace

SentenceView::SentenceView(SketchDesk& desk, int sheet) : desk_(desk), sheet_(sheet) {
    setFont(scaledFont(font(), sentenceScale));
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void SentenceView::refresh() {
    std::pair now(desk_.sheet(sheet_).definition.body, desk_.sketch().sentence(sheet_));
    if (items_.empty() || now != shown_) {
        shown_ = std::move(now);
        setAccessibleName(shown_.second);
        keepingFocus(*this, [this] { rebuild(); });
    }
}

QWidget* SentenceView::buttonFor(const Spot& spot, const QString& text, bool inSentence) {
    auto* button = new PartButton(this, text, inSentence, spot.kind == Spot::Kind::Addition);
    button->setObjectName(addressOf(desk_.sketch(), spot));
    button->setAccessibleDescription(titleOf(spot));
    connect(button, &QAbstractButton::clicked, this,
            [this, spot, button] { desk_.ask(spot, Offered::InSentence, *button); });
    button->show();
    return button;
}

void SentenceView::addExtras(const std::vector<Spot>& unspoken) {
    const Sketch& sketch = desk_.sketch();
    const Term& body = sketch.sheets[sheet_].definition.body;
    const std::size_t first = items_.size();
    std::vector<ClausePath> rules{{sheet_}};
    for (int i = 0; i < std::ssize(body.partsOf(Word::Also)); ++i) {
        rules.push_back(rules.front().down(body.find(Word::Also) - body.parts.data()).down(i));
    }
    for (const ClausePath& rule : rules) {
        const QString text = rules.size() == 1 ? tr("Add a step, a condition, a cost…")
                                               : tr("Add to rule %1…").arg(&rule - rules.data() + 1);
        items_.push_back({.gap = 6, .button = buttonFor({rule, Spot::Kind::Addition}, "+ " + text, false)});
        for (const Spot& spot : unspoken) {
            const QString value = valueLabel(sketch, spot);
            if (ruleAround(sketch, spot.clause).parts == rule.parts) {
                const QString label = infoOf(spot.key).shape == Shape::Flag && spot.kind == Spot::Kind::Value
                                          ? tr("%1: yes").arg(titleOf(spot))
                                          : titleOf(spot) + (value.isEmpty() ? value : ": " + value);
                items_.push_back({.gap = 6, .button = buttonFor(spot, label, false)});
            }
        }
    }
    items_[first].opensLine = true;
}

void SentenceView::rebuild() {
    for (const Item& item : std::exchange(items_, {})) {
        if (item.button != nullptr) {
            item.button->hide();
            item.button->setObjectName({});
            item.button->deleteLater();
        }
    }
    const SentenceMap map = mapSentence(desk_.sketch(), sheet_);
    const int space = fontMetrics().horizontalAdvance(' ');
    for (const SentenceMap::Piece& piece : map.pieces) {
        items_.push_back({.text = piece.text,
                          .gap = piece.spaced ? space : 0,
                          .button = piece.spot ? buttonFor(*piece.spot, piece.text, true) : nullptr});
    }
    if (!desk_.sheet(sheet_).definition.manual()) {
        addExtras(map.unspoken);
    }
    updateGeometry();
    arrange();
}

std::vector<QRect> SentenceView::places(int width) const {
    const int line = fontMetrics().height() + 7;
    const auto sizeOf = [&](const Item& item) {
        return (item.button != nullptr ? item.button->sizeHint()
                                       : QSize(fontMetrics().horizontalAdvance(item.text), line))
            .boundedTo({width, line});
    };
    std::vector<QRect> all;
    QPoint at;
    for (auto item = items_.begin(); item != items_.end(); ++item) {
        // A comma stays with its word.
        int needed = item->gap + sizeOf(*item).width();
        for (auto next = item + 1; next != items_.end() && next->gap == 0; ++next) {
            needed += sizeOf(*next).width();
        }
        if (at.x() > 0 && (item->opensLine || (item->gap > 0 && at.x() + needed > width))) {
            at = {0, all.back().bottom() + (item->opensLine ? 9 : 5)};
        }
        all.emplace_back(at + QPoint(at.x() > 0 ? item->gap : 0, 0), sizeOf(*item));
        at.setX(all.back().right() + 1);
    }
    return all;
}

int SentenceView::heightForWidth(int width) const {
    return items_.empty() ? 0 : places(width).back().bottom() + 3;
}

void SentenceView::arrange() {
    const std::vector<QRect> all = places(width());
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (items_[i].button != nullptr) {
            items_[i].button->setGeometry(all[i]);
        }
    }
    update();
}

void SentenceView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void SentenceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const std::vector<QRect> all = places(width());
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (items_[i].button == nullptr) {
            painter.drawText(all[i], Qt::AlignVCenter | Qt::TextDontClip, items_[i].text);
        }
    }
}

} // namespace hexwright
