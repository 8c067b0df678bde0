#include "app/lobby/invite_dialog.h"

#include "app/remote/remote_text.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "engine/game_io/table_terms.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSettings>
#include <QValidator>

namespace hexwright {
namespace {

class NoInvitation final : public QValidator {
public:
    using QValidator::QValidator;

    State validate(QString& text, int& /*cursor*/) const override {
        return text.contains("hexwright:/", Qt::CaseInsensitive) ? Invalid : Acceptable;
    }
};

} // namespace

QLineEdit* remoteNameField(const QString& name, QWidget* parent) {
    auto* field = new QLineEdit(name, parent);
    field->setObjectName("remoteName");
    field->setMaxLength(longestPersonName);
    field->setValidator(new NoInvitation(field));
    return field;
}

QString usualRemoteName() {
    return QSettings().value("remote/name").toString();
}

void setUsualRemoteName(const QString& name) {
    QSettings().setValue("remote/name", name);
}

InviteDialog::InviteDialog(const std::optional<QString>& name, Inviter invite, QWidget* parent)
    : QDialog(parent), invite_(std::move(invite)), name_(remoteNameField(name.value_or(QString()), this)),
      kinds_(new QButtonGroup(this)), address_(new QLineEdit), broker_(new QLineEdit), user_(new QLineEdit),
      password_(new QLineEdit), failure_(plainLabel(Tone::Body)) {
    setWindowTitle(name ? tr("Invite") : tr("How the game travels"));
    setAttribute(Qt::WA_DeleteOnClose);
    const QSettings settings;
    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 14, 18, 12);
    form->setVerticalSpacing(5);
    const auto addField = [&](QLineEdit* field, const char* id, const QString& label, const QString& hint) {
        field->setObjectName(id);
        field->setPlaceholderText(hint);
        field->setText(settings.value(QString("remote/") + id).toString());
        auto* title = new QLabel(label);
        title->setBuddy(field);
        title->setIndent(22);
        form->addRow(title, field);
    };
    const auto addKind = [&](Route::Kind kind, const char* id, const QString& title, const QString& help) {
        auto* button = new QRadioButton(title);
        button->setObjectName(id);
        button->setFont(scaledFont(font(), 1, QFont::DemiBold));
        button->setAccessibleDescription(help);
        kinds_->addButton(button, static_cast<int>(kind));
        QLabel* words = plainLabel(Tone::Quiet, help);
        words->setIndent(22);
        form->addItem(new QSpacerItem(0, 4));
        form->addRow(button);
        form->addRow(words);
    };
    name ? form->addRow(tr("Your name"), name_) : name_->hide();
    addKind(Route::Kind::Direct, "direct", tr("Directly"),
            tr("On one network, or over a VPN. There is nothing to set up, and your program must be running."));
    addField(address_, "address", tr("Listen at"), tr("every address, and any free port"));
    addKind(Route::Kind::Broker, "throughBroker", tr("Through a broker"),
            tr("Over the internet, live or a turn a day, through your club's MQTT broker. The invitation holds its "
               "password, which travels unsealed unless the address begins with mqtts."));
    addField(broker_, "broker", tr("Broker"), "mqtts://mqtt.example.org");
    addField(user_, "user", tr("User name"), {});
    addField(password_, "password", tr("Password"), {});
    password_->setEchoMode(QLineEdit::Password);
    addKind(Route::Kind::Files, "byFile", tr("By file"),
            tr("With no server at all: after each turn you send a file by mail or a messenger."));
    form->addItem(new QSpacerItem(0, 6));
    form->addRow(plainLabel(Tone::Quiet, RemoteText::openPiles()));
    failure_->setObjectName("problem");
    failure_->setForegroundRole(QPalette::Link);
    form->addRow(failure_);

    auto* buttons = okAndCancel(this);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("makeInvitation");
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Make the invitation"));
    form->addRow(buttons);
    connect(kinds_, &QButtonGroup::idToggled, this, &InviteDialog::present);
    kinds_->button(std::clamp(settings.value("remote/kind").toInt(), 0, 2))->setChecked(true);
    resize(fittedToScreen({560, heightForWidth(560)}, *this));
}

void InviteDialog::present() {
    const auto kind = static_cast<Route::Kind>(kinds_->checkedId());
    address_->setEnabled(kind == Route::Kind::Direct);
    for (QLineEdit* field : {broker_, user_, password_}) {
        field->setEnabled(kind == Route::Kind::Broker);
    }
    failure_->clear();
}

void InviteDialog::accept() {
    const auto kind = static_cast<Route::Kind>(kinds_->checkedId());
    std::optional<Route> route = kind == Route::Kind::Direct   ? Route::listening(address_->text())
                                 : kind == Route::Kind::Broker ? Route::broker(broker_->text())
                                                               : Route{kind};
    if (!route) {
        failure_->setText(kind == Route::Kind::Direct ? RemoteText::badAddress() : RemoteText::badBroker());
        return;
    }
    if (kind == Route::Kind::Broker && route->user.isEmpty()) {
        route->user = user_->text().trimmed().left(200);
        route->password = password_->text().left(200);
    }
    QApplication::setOverrideCursor(Qt::WaitCursor); // the pictures are being packed
    failure_->setText(invite_(*route, name_->text().simplified()));
    QApplication::restoreOverrideCursor();
    if (!failure_->text().isEmpty()) {
        return;
    }
    // Never the password, which may have been typed into the address too.
    QSettings settings;
    settings.setValue("remote/kind", static_cast<int>(kind));
    if (kind == Route::Kind::Broker) {
        settings.setValue("remote/broker", (route->tls ? "mqtts://" : "mqtt://") + route->place());
        settings.setValue("remote/user", route->user);
    } else if (kind == Route::Kind::Direct) {
        settings.setValue("remote/address", address_->text());
    }
    if (!name_->isHidden()) {
        setUsualRemoteName(name_->text().simplified());
    }
    QDialog::accept();
}

} // namespace hexwright
