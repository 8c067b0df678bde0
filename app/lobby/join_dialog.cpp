#include "app/lobby/join_dialog.h"

#include "app/lobby/invite_dialog.h"
#include "app/remote/remote_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/text_box.h"

#include <QCheckBox>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexwright {

JoinDialog::JoinDialog(Joiner join, QWidget* parent)
    : QDialog(parent), join_(std::move(join)), link_(new TextBox), verdict_(plainLabel(Tone::Body)),
      name_(remoteNameField(usualRemoteName(), this)), watch_(new QCheckBox(tr("Only watch"))) {
    setWindowTitle(tr("Join"));
    setAttribute(Qt::WA_DeleteOnClose);
    link_->setObjectName("invitation");
    link_->setPlaceholderText(tr("Paste the invitation here"));
    link_->setTabChangesFocus(true);
    link_->setWordWrapMode(QTextOption::WrapAnywhere);
    link_->setFixedHeight(4 * fontMetrics().height() + 14);
    verdict_->setObjectName("problem");
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setMinimumHeight(2 * fontMetrics().height() + 2);
    watch_->setObjectName("onlyWatch");
    auto* buttons = okAndCancel(this);
    go_ = buttons->button(QDialogButtonBox::Ok);
    go_->setObjectName("acceptInvitation");
    go_->setText(tr("Join"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 14, 18, 12);
    form->addRow(tr("Invitation"), link_);
    form->addRow(QString(), verdict_);
    form->addRow(tr("Your name"), name_);
    form->addRow(QString(), watch_);
    form->addRow(plainLabel(Tone::Quiet, RemoteText::openPiles()));
    form->addRow(buttons);
    connect(link_, &QPlainTextEdit::textChanged, this, &JoinDialog::present);
    if (const auto copied = Invitation::read(QGuiApplication::clipboard()->text())) {
        link_->setPlainText(copied->link());
        link_->selectAll(); // people paste all the same
    }
    if (link_->toPlainText().isEmpty() || !name_->text().isEmpty()) {
        link_->setFocus();
    } else {
        name_->setFocus();
    }
    link_->installEventFilter(this);
    present();
    resize(fittedToScreen({560, heightForWidth(560)}, *this));
}

bool JoinDialog::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter) {
        return false;
    }
    go_->isEnabled() && name_->text().isEmpty() ? name_->setFocus() : go_->click();
    return true;
}

void JoinDialog::present() {
    const auto invitation = Invitation::read(link_->toPlainText());
    go_->setEnabled(invitation.has_value());
    verdict_->setForegroundRole(invitation ? QPalette::WindowText : QPalette::Link);
    if (!invitation) {
        verdict_->setText(link_->toPlainText().trimmed().isEmpty() ? QString() : RemoteText::badInvitation());
        return;
    }
    switch (invitation->route.kind) {
    case Route::Kind::Direct:
        verdict_->setText(tr("The host is at %1.").arg(RemoteText::place(invitation->route)));
        break;
    case Route::Kind::Broker:
        verdict_->setText(tr("The game goes through the broker at %1.").arg(invitation->route.place()));
        break;
    case Route::Kind::Files: verdict_->setText(tr("The game goes by files, which you send to each other.")); break;
    }
}

void JoinDialog::accept() {
    const auto invitation = Invitation::read(link_->toPlainText());
    const QString refusal = invitation ? join_(*invitation, {name_->text().simplified(), watch_->isChecked()})
                                       : RemoteText::badInvitation();
    verdict_->setForegroundRole(QPalette::Link);
    verdict_->setText(refusal);
    if (refusal.isEmpty()) {
        setUsualRemoteName(name_->text().simplified());
        QDialog::accept();
    }
}

} // namespace hexwright
