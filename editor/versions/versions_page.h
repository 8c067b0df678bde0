#pragma once

#include "editor/forms/workbench.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace hexwright {

class TilePairList;
class VersionList;

// A pack's history: any two versions in words and as tiles, and what can be done with them.
class VersionsPage final : public QWidget {
    Q_OBJECT
public:
    explicit VersionsPage(const Workbench& bench);

    // Any file that can be opened as a pack.
    void compareWith(const QString& path);

signals:
    // One version, or two that meet.
    void playRequested(const std::vector<hexwright::PackFile>& versions);
    void measureRequested(const hexwright::PackFile& earlier, const hexwright::PackFile& later);
    void printRequested(const hexwright::PackFile& later, const hexwright::PackFile& earlier);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* buildList();
    QLayout* buildActions();
    void listVersions();
    void compare();
    void refreshActions();
    void rename();
    void restore(bool whole);
    void playBoth();
    [[nodiscard]] bool laterIsNow() const;
    // These two say in their `version` what they are called here, unless it is the pack as it is now.
    [[nodiscard]] PackFile namedEarlier() const;
    [[nodiscard]] PackFile namedLater() const;

    Workbench bench_;
    VersionList* list_;
    QLabel* heading_;
    QComboBox* laterChoice_;
    QCheckBox* unchangedToo_;
    QPlainTextEdit* words_;
    TilePairList* pairs_;
    std::vector<std::pair<QWidget*, std::function<bool()>>> actions_; // each with when it can be used
    std::optional<PackFile> earlier_;
    PackFile later_;
};

} // namespace hexwright
