#pragma once

#include "app/remote/remote_game.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace hexwright {

// Takes a pasted invitation, and shows where it leads before anything is called.
class JoinDialog final : public QDialog {
    Q_OBJECT
public:
    // Returns why it could not, and then the dialog stays.
    using Joiner = std::function<QString(const Invitation& invitation, const RemoteGame::Part& part)>;

    JoinDialog(Joiner join, QWidget* parent);

    void accept() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void present();

    Joiner join_;
    QPlainTextEdit* link_;
    QLabel* verdict_;
    QLineEdit* name_;
    QCheckBox* watch_;
    QPushButton* go_ = nullptr;
};

} // namespace hexwright
