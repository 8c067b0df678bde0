#pragma once

#include "editor/export/export.h"

#include <QTimer>
#include <QWidget>

class QLabel;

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
    // A pack has been edited. If it is among the chosen ones, the pages follow when they are next shown.
    void updatePack(const PackFile& file) { edited_[file.path] = file; }
    void movePack(const QString& from, const PackFile& file);

    // What the controls now ask for.
    [[nodiscard]] PrintJob job() const;
    // Starts to write it, as the buttons do once they know where.
    void exportTo(Destination destination);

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
    bool settleEncodings();
    void print();
    // `printsTiles` says whether a success goes into the print history. A task that needs consent is handed to
    // `repeated`, which says whether it has started it again.
    void run(const PrintJob& job, bool printsTiles, const std::function<FileOutcome(const Progress&)>& task,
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
    QWidget* buttons_;
    QTimer settling_;
    std::map<QString, PackFile> edited_;
};

} // namespace hexwright
