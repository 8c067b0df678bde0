#pragma once

#include "editor/forms/bound_form.h"
#include "editor/forms/workbench.h"
#include "editor/styles/dress.h"

namespace hexwright {

QString styleName(TileStyle::Base base);

// The parts of the open pack's style.
class StyleForm : public BoundForm {
    Q_OBJECT
public:
    explicit StyleForm(const Workbench& bench);

private:
    void change(const std::function<void(TileStyle&)>& how);
    template <typename Choice>
    QWidget* choice(const QStringList& labels, std::optional<Choice> TileStyle::*chosen, Choice Dress::*worn);
    // The last of its choices is a file of the designer's.
    template <typename Choice>
    QWidget* part(const QStringList& labels, TileStyle::Part<Choice> TileStyle::*chosen, Choice Dress::*worn,
                  const std::function<std::string()>& askForFile);
    QWidget* colorField(std::string TileStyle::*chosen, const std::function<QColor(const Inks&)>& shown);
    std::string askForFont();

    Workbench bench_;
};

} // namespace hexwright
