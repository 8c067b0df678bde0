#pragma once

#include "editor/export/export.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace hexwright {

class ContentsForm;
class PackLibrary;
class PackPicker;
class PagePreview;
class SheetForm;
class TaskBar;

// Chooses what to print and how, beside a live preview of the pages.
class PrintView : public QWidget {
    Q_OBJECT
public:
    explicit PrintView(PackLibrary& library, QWidget* parent = nullptr);

    // Makes this pack, saved or not, the one to be printed.
    void showPack(const PackFile& file);
    // The same, but only what differs from an earlier version.
    void showChanges(const PackFile& file, const PackFile& since);
    // A pack has been edited. If it is among the chosen ones, the pages follow when they are next shown.
    void updatePack(const PackFile& file) { edited_[file.path] = file; }
    void movePack(const QString& from, const PackFile& file);

    // What the controls now ask for.
    [[nodiscard]] PrintJob job() const;
    // Starts to write it, as the buttons do once they know where.
    void exportTo(Destination destination);
    // The same for the clipboard, in a format that presents packs.
    void copy(const Destination& destination);

signals:
    void finished(const FileOutcome& outcome);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeContentsPane();
    QWidget* makePreviewPane();
    QWidget* makeSheetPane();
    void refresh();
    void say(const QStringList& lines, bool failure = false);
    void beginTask();
    bool settleEncodings();
    void print();
    void offerVersions();
    void countPdfAsPrinted();
    // Tiles on paper are in the box. Those in a PDF are once the user says that it has been printed.
    enum class Product : std::uint8_t { Paper, Pdf, Other };
    // A task that needs consent is handed to `repeated`, which says whether it has started it again.
    void run(const PrintJob& job, Product product, const std::function<FileOutcome(const Progress&)>& task,
             const std::function<bool(const FileOutcome&)>& repeated = {});
    [[nodiscard]] QString fileStem() const;

    PackLibrary& library_;
    PackPicker* packs_;
    ContentsForm* contents_;
    PagePreview* preview_;
    SheetForm* sheet_;
    TaskBar* task_;
    QLabel* summary_;
    QLabel* message_;
    QPushButton* printed_ = nullptr;
    std::function<void()> recordPdf_;
    QWidget* buttons_;
    QTimer settling_;
    std::map<QString, PackFile> edited_;
};

} // namespace hexwright
