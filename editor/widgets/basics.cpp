#include "editor/widgets/basics.h"

#include <QEvent>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QTextDocument>
#include <QToolButton>

namespace hexwright {
namespace {

class LanguageWatcher final : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> retext) : QObject(widget), retext_(std::move(retext)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) {
            retext_();
        }
        return false;
    }

private:
    std::function<void()> retext_;
};

} // namespace

void onLanguage(QWidget* widget, const std::function<void()>& retext) {
    widget->installEventFilter(new LanguageWatcher(widget, retext));
    retext();
}

QLabel* makeLabel(Tone tone, const Wording& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    if (tone == Tone::Quiet || tone == Tone::Caption) {
        label->setForegroundRole(QPalette::PlaceholderText);
    }
    if (tone == Tone::Caption) {
        QFont font = scaledFont(label->font(), 0.85, QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        font.setLetterSpacing(QFont::PercentageSpacing, 106);
        label->setFont(font);
    } else if (tone == Tone::Heading || tone == Tone::Title) {
        label->setFont(scaledFont(label->font(), tone == Tone::Title ? 2.0 : 1.2, QFont::DemiBold));
    }
    if (text) {
        onLanguage(label, [label, text] { label->setText(text()); });
    }
    return label;
}

QPushButton* makeButton(const QString& name, const Wording& text) {
    auto* button = new QPushButton;
    button->setObjectName(name);
    button->setAutoDefault(false);
    onLanguage(button, [button, text] { button->setText(withoutShortcut(text())); });
    return button;
}

QToolButton* makeToolButton(const QString& name, Icon icon, const Wording& text) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(iconOf(icon));
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    onLanguage(button, [button, text] {
        button->setText(text());
        button->setToolTip(text());
        button->setAccessibleName(text());
    });
    return button;
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight) {
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QString withoutShortcut(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (item->widget() != nullptr) {
            item->widget()->hide();
            item->widget()->setObjectName({});
            item->widget()->deleteLater();
        } else if (item->layout() != nullptr) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace hexwright
