#pragma once

#include "editor/forms/bound_form.h"
#include "editor/forms/workbench.h"

namespace hexwright {

// What belongs to the pack as a whole: its name and look, its credits, and how an add-on comes into play.
class PackForm : public BoundForm {
    Q_OBJECT
public:
    explicit PackForm(const Workbench& bench);

private:
    QLineEdit* packLine(std::string Pack::*value, const QString& title);
    QWidget* colorField();
    QWidget* bannedField();
    void rename(const std::string& language, const std::string& words);
    void addIdentity();
    void addAddOn();
    void addLook();
    void addCredits();
    void addSheetTexts();

    Workbench bench_;
};

} // namespace hexwright
