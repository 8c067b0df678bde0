#pragma once

#include "app/printing/option_form.h"

class QLabel;
class QPushButton;

namespace hexwright {

// How tiles are put on paper. It starts as the user last left it.
class SheetForm : public OptionForm {
    Q_OBJECT
public:
    explicit SheetForm(QWidget* parent = nullptr);

    [[nodiscard]] PrintOptions options() const;
    // While a test page is switched on, the job is that page alone.
    void applyTo(PrintJob& job) const;
    // The packs whose back all tiles may take.
    void offerBacks(const std::vector<PackFile>& packs);

private:
    void addSizeFields();
    void addPaperFields();
    void addBackFields();
    QPushButton* addTest(const QString& name, const Wording& text);
    void showOptions(const PrintOptions& options);
    void showWhatApplies();

    QDoubleSpinBox* corners_ = nullptr;
    QDoubleSpinBox* flats_ = nullptr;
    QPushButton* fitTest_ = nullptr;
    QComboBox* paper_ = nullptr;
    QDoubleSpinBox* width_ = nullptr;
    QDoubleSpinBox* height_ = nullptr;
    QWidget* customPaper_ = nullptr;
    QDoubleSpinBox* margin_ = nullptr;
    QComboBox* layout_ = nullptr;
    QLabel* layoutHelp_ = nullptr;
    QDoubleSpinBox* bleed_ = nullptr;
    QComboBox* text_ = nullptr;
    QComboBox* style_ = nullptr;
    QComboBox* backs_ = nullptr;
    QLabel* backsHelp_ = nullptr;
    QComboBox* backsOf_ = nullptr;
    QDoubleSpinBox* offsetX_ = nullptr;
    QDoubleSpinBox* offsetY_ = nullptr;
    QPushButton* registrationTest_ = nullptr;
    std::vector<PackFile> backPacks_;
};

} // namespace hexwright
