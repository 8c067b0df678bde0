#include "editor/widgets/dialogs.h"

#include <QPushButton>

namespace hexwright {
namespace {

PlainBox* yesOrNoBox(QWidget* parent, const QString& question) {
    auto* box = new PlainBox(parent, QMessageBox::Question, question, QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

} // namespace

PlainBox::PlainBox(QWidget* parent, QMessageBox::Icon sign, const QString& text, StandardButtons buttons)
    : QMessageBox(sign, "Hexwright", text, buttons, parent) {
    setTextFormat(Qt::PlainText);
}

void tellOfSuccess(QWidget* parent, const QString& message) {
    auto* box = new PlainBox(parent, QMessageBox::Information, message, QMessageBox::Ok);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool agreesTo(QWidget* parent, const QString& question) {
    return yesOrNoBox(parent, question)->exec() == QMessageBox::Yes;
}

void askBefore(QWidget* parent, const QString& question, const std::function<void()>& deed) {
    PlainBox* box = yesOrNoBox(parent, question);
    QObject::connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, parent, deed);
    box->open();
}

QDialogButtonBox* okAndCancel(QDialog* dialog) {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    return buttons;
}

} // namespace hexwright
