#pragma once

#include "app/reference/rules_book.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace hexwright {

// The rules reference: one section or chapter at a time, or all that a search finds, in one language or both.
class RulesBrowser final : public QWidget {
    Q_OBJECT
public:
    // A narrow one, beside the board, has its contents in a drop-down list and one language under the other.
    enum class Size : std::uint8_t { Narrow, Wide };

    explicit RulesBrowser(Size size);

    // A section's id, or a rule's number such as "R5.3".
    void showRule(const QString& id);
    void setBilingual(bool on);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void listSections();
    void compose();
    [[nodiscard]] QString row(const std::function<QString()>& cell) const;
    [[nodiscard]] QString sectionHtml(const QString& id, const QStringList& words);
    [[nodiscard]] QString paragraphHtml(const QString& id, const QString& markdown) const;

    Size size_;
    bool bilingual_ = false;
    QString section_ = "R1";
    QString marked_ = section_;
    QLineEdit* search_;
    QComboBox* picker_;
    QListWidget* contents_;
    QTextBrowser* page_;
};

} // namespace hexwright
