#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

namespace hexwright {

// Every message box. Its text may hold a user's words, so it is never taken for markup.
class PlainBox final : public QMessageBox {
public:
    PlainBox(QWidget* parent, QMessageBox::Icon sign, const QString& text, StandardButtons buttons);
};

// Like `tell`, for good news.
void tellOfSuccess(QWidget* parent, const QString& message);

// These ask about what cannot be undone, so Enter says no. The first waits for the answer, and the second does not.
bool agreesTo(QWidget* parent, const QString& question);
void askBefore(QWidget* parent, const QString& question, const std::function<void()>& deed);

// They accept and reject the dialog.
QDialogButtonBox* okAndCancel(QDialog* dialog);

} // namespace hexwright
