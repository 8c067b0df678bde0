#pragma once

#include "editor/forms/workbench.h"
#include "editor/history/playtest_notes.h"

#include <QScrollArea>

namespace hexwright {

// What was noted in games, by tile. Its window title counts the notes.
class NotesPage final : public QScrollArea {
    Q_OBJECT
public:
    explicit NotesPage(const Workbench& bench);

    void refresh();

signals:
    // A saved game, and a pack that has its pictures.
    void gameRequested(const QString& path, const hexwright::PackFile& pictures, const QString& caption);

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] PlaytestNotes store() const;
    QWidget* buildGroup(const std::vector<PlaytestNote>& notes, const std::vector<Version>& versions);
    QWidget* buildNote(const PlaytestNote& note, const Version* version);
    void edit(PlaytestNote note);
    void remove(const PlaytestNote& note);

    Workbench bench_;
};

} // namespace hexwright
