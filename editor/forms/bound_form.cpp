#include "editor/forms/bound_form.h"

#include "editor/forms/workbench.h"
#include "editor/text/language.h"
#include "editor/widgets/form_rows.h"
#include "editor/widgets/scrolling.h"
#include "editor/widgets/text_box.h"
#include "engine/pack/limits.h"
#include "engine/pack/spelling.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>

namespace hexwright {
namespace {

// Without the fall-back to another language, which would hide what is untranslated.
std::string versionIn(const Text& text, const std::string& language) {
    return text.versions.contains(language) || text.versions.contains("") ? text.in(language) : std::string();
}

} // namespace

BoundForm::BoundForm() {
    auto* page = new QWidget;
    rows_ = new QFormLayout(page);
    rows_->setContentsMargins(12, 10, 12, 10);
    rows_->setVerticalSpacing(6);
    rows_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    rows_->setFormAlignment(Qt::AlignTop);
    setWidget(page);
    makePlain(*this, Qt::NoFocus);
}

void BoundForm::refresh() {
    for (const auto& refresher : refreshers_) {
        refresher();
    }
}

bool BoundForm::focusField(const QString& key) {
    auto* field = key.isEmpty() ? nullptr : widget()->findChild<QWidget*>(key, Qt::FindDirectChildrenOnly);
    if (field == nullptr || field->isHidden()) {
        return false;
    }
    ensureWidgetVisible(field);
    field->setFocus(Qt::TabFocusReason);
    return true;
}

void BoundForm::addRow(const QString& key, const QString& label, QWidget* field, const Get<bool>& shown) {
    field->setObjectName(key);
    if (label.isEmpty()) {
        rows_->addRow(field);
    } else {
        rows_->addRow(label, field);
        field->setAccessibleName(label);
    }
    if (shown) {
        onRefresh([this, field, shown] { showRow(*rows_, field, shown()); });
    }
}

void BoundForm::addHeading(const QString& text, const Get<bool>& shown) {
    QLabel* heading = plainLabel(Tone::Caption, text);
    heading->setContentsMargins(0, rows_->rowCount() > 0 ? 8 : 0, 0, 0);
    addRow({}, {}, heading, shown);
}

void BoundForm::bind(QWidget* field, const std::function<void()>& show) {
    onRefresh([this, field, show] {
        if (field != reporting_) {
            const QSignalBlocker quiet(field);
            show();
        }
    });
}

void BoundForm::report(QWidget* field, const std::function<void()>& change) {
    reporting_ = field;
    change();
    reporting_ = nullptr;
}

QLineEdit* BoundForm::lineField(const Get<std::string>& get, const Set<std::string>& set) {
    auto* line = new QLineEdit;
    line->setMaxLength(limits::textLength);
    line->setMinimumWidth(60);
    const auto show = [line, get] {
        if (const QString text = QString::fromStdString(get()); text != line->text()) {
            line->setText(text);
            line->setCursorPosition(0);
        }
    };
    bind(line, show);
    connect(line, &QLineEdit::textEdited, this,
            [this, line, set](const QString& text) { report(line, [&] { set(text.trimmed().toStdString()); }); });
    // A field also loses the focus while its window is taken apart, when what it shows is already gone.
    connect(line, &QLineEdit::editingFinished, line, show, Qt::QueuedConnection);
    return line;
}

QWidget* BoundForm::inBothLanguages(const std::function<QWidget*(const std::string&, const QString&)>& make) {
    std::vector<QWidget*> fields;
    for (const Language language : allLanguages) {
        const QString hint = language == Language::English ? tr("In English") : tr("In Polish");
        QWidget* field = make(languageCode(language).toStdString(), hint);
        field->setObjectName(languageCode(language));
        field->setAccessibleName(hint);
        field->setToolTip(hint);
        QLabel* tag = plainLabel(Tone::Caption, languageCode(language));
        tag->setWordWrap(false);
        tag->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        fields.insert(language == currentLanguage() ? fields.begin() : fields.end(), rowOf({tag, field}));
    }
    return rowOf({fields[0], fields[1]});
}

QWidget* BoundForm::nameField(const Get<Text>& get, const SetVersion& set) {
    return inBothLanguages([&](const std::string& language, const QString& hint) {
        QLineEdit* line = lineField([get, language] { return versionIn(get(), language); },
                                    [set, language](const std::string& words) { set(language, words); });
        line->setPlaceholderText(hint);
        return line;
    });
}

QWidget* BoundForm::textField(const Get<Text>& get, const SetVersion& set) {
    return inBothLanguages([&](const std::string& language, const QString& hint) {
        auto* box = new TextBox;
        box->setPlaceholderText(hint);
        box->setTabChangesFocus(true);
        box->setMinimumWidth(60);
        box->setFixedHeight(box->fontMetrics().lineSpacing() * 4 + 12);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        bind(box, [box, get, language] {
            if (const QString text = QString::fromStdString(versionIn(get(), language));
                text != box->toPlainText().trimmed()) {
                box->setPlainText(text);
            }
        });
        connect(box, &QPlainTextEdit::textChanged, this, [this, box, set, language] {
            report(box, [&] { set(language, box->toPlainText().trimmed().toStdString()); });
        });
        return box;
    });
}

QSpinBox* BoundForm::numberField(int least, int most, const Get<int>& get, const Set<int>& set) {
    auto* box = new QSpinBox;
    box->setRange(least, most);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    box->setMinimumWidth(52);
    bind(box, [box, get] { box->setValue(get()); });
    connect(box, &QSpinBox::valueChanged, this, [this, box, set](int value) { report(box, [&] { set(value); }); });
    return box;
}

QSlider* BoundForm::sliderField(int least, int most, const Get<int>& get, const Set<int>& set) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(least, most);
    slider->setFocusPolicy(Qt::StrongFocus);
    bind(slider, [slider, get] { slider->setValue(get()); });
    connect(slider, &QSlider::valueChanged, this,
            [this, slider, set](int value) { report(slider, [&] { set(value); }); });
    return slider;
}

QComboBox* BoundForm::choiceField(const QStringList& labels, const Get<int>& get, const Set<int>& set) {
    auto* box = new QComboBox;
    box->addItems(labels);
    box->setFocusPolicy(Qt::StrongFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bind(box, [box, get] { box->setCurrentIndex(get()); });
    connect(box, &QComboBox::activated, this, [this, box, set](int index) { report(box, [&] { set(index); }); });
    return box;
}

QCheckBox* BoundForm::flagField(const QString& label, const Get<bool>& get, const Set<bool>& set) {
    auto* box = new QCheckBox(label);
    bind(box, [box, get] { box->setChecked(get()); });
    connect(box, &QCheckBox::toggled, this, [this, box, set](bool on) { report(box, [&] { set(on); }); });
    return box;
}

std::vector<std::string> idsIn(const std::string& typed) {
    std::vector<std::string> ids;
    for (const QString& word : QString::fromStdString(typed).split(',')) {
        if (std::string id = idFrom(word.toStdString()); !id.empty()) {
            ids.push_back(std::move(id));
        }
    }
    return ids;
}

} // namespace hexwright
