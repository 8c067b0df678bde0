#pragma once

#include "editor/pages/print_job.h"
#include "editor/widgets/basics.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace hexwright {

// A form whose fields follow the language, and report any change through one signal. `name` is a field's object name.
class OptionForm : public QWidget {
    Q_OBJECT
public:
    explicit OptionForm(QWidget* parent = nullptr);

signals:
    void changed();

protected:
    QComboBox* choice(const QString& name, const std::function<QStringList()>& items);
    QDoubleSpinBox* number(const QString& name, Bounds bounds, int decimals, double step, const QString& suffix = {});
    QCheckBox* addCheck(const QString& name, const Wording& text);

    void addHeading(const Wording& text);
    // The fields stand side by side; with no label they take the form's whole width. Returns what setRowShown takes.
    QWidget* addRow(const Wording& label, std::initializer_list<QWidget*> fields);
    void setRowShown(QWidget* row, bool shown);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void adopt(QWidget* field, const QString& name);

    QFormLayout* form_;
};

} // namespace hexwright
