#pragma once

#include "app/printing/option_form.h"
#include "editor/pages/page.h"

namespace hexwright {

class SinceChooser;

// What is printed besides the packs' tiles.
class ContentsForm : public OptionForm {
    Q_OBJECT
public:
    explicit ContentsForm(QWidget* parent = nullptr);

    // The job's options must be set.
    void applyTo(PrintJob& job) const;
    [[nodiscard]] bool onlyChanges() const;
    // Of tiles and of markers.
    void askForChanges();
    [[nodiscard]] SinceChooser& since() const { return *since_; }

signals:
    void pagesAdded(Page::Kind kind);

private:
    QCheckBox* onlyChanges_;
    SinceChooser* since_;
    QDoubleSpinBox* blanks_;
    QDoubleSpinBox* wounds_;
    QDoubleSpinBox* nets_;
    QDoubleSpinBox* owners_;
    QCheckBox* ownMarkers_;
    QComboBox* card_;
    QCheckBox* board_;
    QDoubleSpinBox* boardGap_;
};

} // namespace hexwright
