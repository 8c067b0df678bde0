#pragma once

#include "tests/monkey/props.h"

#include <QFile>
#include <QMainWindow>
#include <QMap>
#include <QPointer>

class QFileDialog;

namespace hexwright::test {

// Clicks, types, pastes and drops at random, through the window system as a person's input comes.
// An event is one click, drag, turn of the wheel, key, paste, drop or answer to a dialog of the system's.
class Monkey final : public QObject {
    Q_OBJECT
public:
    // Each event goes into `journal` before it happens.
    Monkey(std::uint64_t seed, const QString& journal);
    ~Monkey() override;

    // Starts the program on what its last run left, and uses it. The run ends as in a crash, or earlier if the monkey
    // quits. Gives the number of events.
    int live(int events);

    // How many events each page and dialog has had.
    [[nodiscard]] const QMap<QString, int>& visits() const { return visits_; }
    [[nodiscard]] const QStringList& faults() const { return faults_; }

public slots:
    void refuse(const QUrl& /*address*/) {}

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void step();
    void act(QWidget& top);
    void note(const QString& what, const QWidget& where);
    void paint(QWidget& top);
    void cancelLongJobs();
    void turnPage();
    void answer(QFileDialog& dialog);
    void useMouse(QWidget& top);
    void press(QWidget& top, QKeyCombination key, const QString& text = {});
    void pressShortcut(QWidget& top);
    void drop(QWidget& top);
    [[nodiscard]] QWidget* target(QWidget& top);

    Dice dice_;
    Props props_;
    QFile journal_;
    QPointer<QMainWindow> window_;
    std::function<void()> finish_;
    QMap<QString, int> visits_;
    QStringList faults_;
    QString typing_;
    int left_ = 0;
    int eventsInWindow_ = 0;
    int pagesTurned_ = 0;
    int busyLevel_ = -1; // of the event loop in which an event is under way
    int ownLevel_ = 0;
    bool painting_ = false;
};

} // namespace hexwright::test
