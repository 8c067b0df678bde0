#include "app/printing/option_form.h"
#include "editor/widgets/form_rows.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace hexwright {

OptionForm::OptionForm(QWidget* parent) : QWidget(parent), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(6);
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
}

void OptionForm::adopt(QWidget* field, const QString& name) {
    field->setObjectName(name);
    field->setFocusPolicy(Qt::StrongFocus);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->installEventFilter(this);
}

// Scrolling the form must not change the tile size that passes under the pointer.
bool OptionForm::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus()) {
        event->ignore();
        return true;
    }
    return false;
}

QComboBox* OptionForm::choice(const QString& name, const std::function<QStringList()>& items) {
    auto* box = new QComboBox;
    adopt(box, name);
    box->addItems(items());
    onLanguage(box, [box, items] {
        int index = 0;
        for (const QString& item : items()) {
            box->setItemText(index++, item);
        }
    });
    connect(box, &QComboBox::currentIndexChanged, this, &OptionForm::changed);
    return box;
}

QDoubleSpinBox* OptionForm::number(const QString& name, Bounds bounds, int decimals, double step,
                                   const QString& suffix) {
    auto* box = new QDoubleSpinBox;
    adopt(box, name);
    box->setDecimals(decimals);
    box->setRange(bounds.least, bounds.most);
    box->setSingleStep(step);
    box->setSuffix(suffix);
    onLanguage(box, [box] { box->setLocale(localeOf(currentLanguage())); });
    connect(box, &QDoubleSpinBox::valueChanged, this, &OptionForm::changed);
    return box;
}

QCheckBox* OptionForm::addCheck(const QString& name, const Wording& text) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    onLanguage(box, [box, text] { box->setText(text()); });
    connect(box, &QCheckBox::toggled, this, &OptionForm::changed);
    form_->addRow(box);
    return box;
}

void OptionForm::addHeading(const Wording& text) {
    QLabel* heading = makeLabel(Tone::Caption, text);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 10 : 0, 0, 0);
    form_->addRow(heading);
}

QWidget* OptionForm::addRow(const Wording& label, std::initializer_list<QWidget*> fields) {
    QWidget* row = *fields.begin();
    if (fields.size() > 1) {
        row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        for (QWidget* field : fields) {
            layout->addWidget(field, 1);
        }
    }
    if (!label) {
        form_->addRow(row);
        return row;
    }
    QLabel* caption = makeLabel(Tone::Body, label);
    caption->setWordWrap(false);
    for (QWidget* field : fields) {
        onLanguage(field, [field, label] { field->setAccessibleName(label()); });
    }
    form_->addRow(caption, row);
    return row;
}

void OptionForm::setRowShown(QWidget* row, bool shown) {
    hexwright::showRow(*form_, row, shown);
}

} // namespace hexwright
