#include "app/setup/person_fields.h"

#include "app/narration/names.h"
#include "app/session/match.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace hexwright {

PersonFields::PersonFields() : name_(new QLineEdit), language_(new QComboBox) {
    name_->setObjectName("personName");
    name_->setMaxLength(longestPersonName);
    name_->setPlaceholderText(tr("optional"));
    language_->setObjectName("personLanguage");
    language_->addItem(tr("As the window"), QString());
    // Each in its own words, for someone who cannot read the other.
    language_->addItem("English", languageCode(Language::English));
    language_->addItem("Polski", languageCode(Language::Polish));
    auto* form = new QFormLayout(this);
    form->addRow(tr("Name", "of a person"), name_);
    form->addRow(tr("Language"), language_);
    connect(name_, &QLineEdit::textEdited, this, &PersonFields::edited);
    connect(language_, &QComboBox::currentIndexChanged, this, &PersonFields::edited);
}

void PersonFields::present(const Person& person) {
    if (person != this->person()) {
        const QSignalBlocker quiet(this);
        name_->setText(QString::fromStdString(person.name));
        language_->setCurrentIndex(std::max(0, language_->findData(QString::fromStdString(person.language))));
    }
}

Person PersonFields::person() const {
    return {name_->text().simplified().toStdString(), language_->currentData().toString().toStdString()};
}

void askForPeople(Match& match, const Names& names, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(PersonFields::tr("Names and languages"));
    dialog->setMinimumWidth(360);
    auto* grid = new QGridLayout(dialog);
    std::map<Seat, PersonFields*> fields;
    for (const Seat seat : match.rules().seats) {
        if (match.driver(seat) == Driver::PersonHere) {
            const int place = static_cast<int>(fields.size());
            fields[seat] = new PersonFields;
            fields[seat]->present(match.record().people[seat]);
            grid->addWidget(plainLabel(Tone::Heading, names.name(seat)), place / 2 * 2, place % 2);
            grid->addWidget(fields[seat], place / 2 * 2 + 1, place % 2);
        }
    }
    if (fields.empty()) {
        grid->addWidget(plainLabel(Tone::Body, PersonFields::tr("Only computers play this game.")), 0, 0);
    }
    auto* buttons = okAndCancel(dialog);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, grid->columnCount());
    QObject::connect(dialog, &QDialog::accepted, &match, [&match, fields] {
        PerSeat<Person> people = match.record().people;
        for (const auto& field : fields) {
            people[field.first] = field.second->person();
        }
        match.setPeople(people);
    });
    dialog->open();
}

} // namespace hexwright
