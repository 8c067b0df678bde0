#include "editor/widgets/searching.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace hexwright {
namespace {

class SearchField final : public QLineEdit {
public:
    explicit SearchField(QWidget* results) : results_(results) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (QList<int>{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}.contains(event->key())) {
            QCoreApplication::sendEvent(results_, event);
        } else {
            QLineEdit::keyPressEvent(event);
        }
    }

private:
    QWidget* results_;
};

} // namespace

QString searchable(const QString& text) {
    QString plain = text.toLower().replace(u'ł', 'l').normalized(QString::NormalizationForm_D);
    return plain.removeIf([](QChar letter) { return letter.isMark(); });
}

bool matchesSearch(const QString& words, const QString& query) {
    return std::ranges::all_of(searchable(query).split(' '), [&](const QString& word) { return words.contains(word); });
}

QLineEdit* searchField(const QString& hint, QWidget* results) {
    auto* field = new SearchField(results);
    field->setObjectName("search");
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

} // namespace hexwright
