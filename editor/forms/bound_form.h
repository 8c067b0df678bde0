#pragma once

#include "engine/pack/pack.h"

#include <QScrollArea>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace hexwright {

// A form whose fields each read one value and report each change to it. It keeps no copy of anything.
class BoundForm : public QScrollArea {
    Q_OBJECT
public:
    template <typename T>
    using Get = std::function<T()>;
    template <typename T>
    using Set = std::function<void(T)>;
    using SetVersion = std::function<void(const std::string& language, const std::string& words)>;

    BoundForm();

    void refresh();
    // A row's key is that of the file, and the name of its field. False if no such row is shown.
    bool focusField(const QString& key);

    // Rows without a label take the whole width.
    void addRow(const QString& key, const QString& label, QWidget* field, const Get<bool>& shown = {});
    void addHeading(const QString& text, const Get<bool>& shown = {});
    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

    QLineEdit* lineField(const Get<std::string>& get, const Set<std::string>& set);
    // English and Polish side by side.
    QWidget* nameField(const Get<Text>& get, const SetVersion& set);
    QWidget* textField(const Get<Text>& get, const SetVersion& set);
    QSpinBox* numberField(int least, int most, const Get<int>& get, const Set<int>& set);
    QSlider* sliderField(int least, int most, const Get<int>& get, const Set<int>& set);
    QComboBox* choiceField(const QStringList& labels, const Get<int>& get, const Set<int>& set);
    QCheckBox* flagField(const QString& label, const Get<bool>& get, const Set<bool>& set);

private:
    // A field is left alone while it reports a change, so that what is being typed is not tidied under the cursor.
    void bind(QWidget* field, const std::function<void()>& show);
    void report(QWidget* field, const std::function<void()>& change);
    QWidget* inBothLanguages(const std::function<QWidget*(const std::string& language, const QString& hint)>& make);

    QFormLayout* rows_;
    std::vector<std::function<void()>> refreshers_;
    const QWidget* reporting_ = nullptr;
};

// Words typed with commas between them, as ids.
std::vector<std::string> idsIn(const std::string& typed);

} // namespace hexwright
