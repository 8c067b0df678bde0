#pragma once

#include "app/carriers/invitation.h"

#include <QDialog>

class QButtonGroup;
class QLabel;
class QLineEdit;

namespace hexwright {

// Asks a host how the game is to travel. Nothing listens until it is accepted.
class InviteDialog final : public QDialog {
    Q_OBJECT
public:
    // Returns why it could not, and then the dialog stays.
    using Inviter = std::function<QString(const Route& route, const QString& name)>;

    // With no name, it is for a game that is under way, and asks for none.
    InviteDialog(const std::optional<QString>& name, Inviter invite, QWidget* parent);

    void accept() override;

private:
    void present();

    Inviter invite_;
    QLineEdit* name_;
    QButtonGroup* kinds_;
    QLineEdit* address_;
    QLineEdit* broker_;
    QLineEdit* user_;
    QLineEdit* password_;
    QLabel* failure_;
};

// The name that the user last gave to people elsewhere.
QString usualRemoteName();
void setUsualRemoteName(const QString& name);
// It takes no invitation, since names go into the settings and into games that are passed on.
QLineEdit* remoteNameField(const QString& name, QWidget* parent);

} // namespace hexwright
