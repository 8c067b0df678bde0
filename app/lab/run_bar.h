#pragma once

#include "app/lab/army_chooser.h"
#include "app/lab/lab_run.h"

class QLabel;
class QToolButton;

namespace hexwright {

// The lab's earlier runs, which it keeps on the disk, and what has changed since the one that is shown.
class RunBar final : public QWidget {
    Q_OBJECT
public:
    static constexpr int mostRuns = 50;

    RunBar();

    // Reads the list again.
    void refresh();
    // The run is then the one that is shown. The oldest make room for it.
    void keep(const LabRun& run);
    void showNone();
    // `today` has the packs as they are now, the editor's first.
    void tellChanges(const std::vector<PackFile>& measured, const std::vector<LabPack>& today);

signals:
    // Nothing if it cannot be read.
    void opened(const std::optional<hexwright::LabRun>& run);
    void forgotten();

private:
    void open(int index);
    void forget();

    QString shown_; // the name of its file
    QString trouble_;
    QMap<QString, QJsonObject> titles_; // by file, then by language
    QComboBox* runs_;
    QToolButton* forget_;
    QLabel* note_;
};

} // namespace hexwright
