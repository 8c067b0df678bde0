#pragma once

#include "app/learn/lesson.h"

#include <QWidget>

class QButtonGroup;
class QStackedWidget;

namespace hexwright {

class GameTable;
class RulesBrowser;

// The Learn page: lessons on a table of their own, and the rules reference.
class LearnView final : public QWidget {
    Q_OBJECT
public:
    // The first one that has not been finished.
    void startNextLesson();
    void startLesson(int index);
    void showReference(const QString& rule = {});

signals:
    void gameRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void build();
    void enterStep(int step);
    void labelLessons();

    std::vector<Lesson> lessons_;
    int lesson_ = -1;
    int step_ = 0;
    QButtonGroup* tabs_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    GameTable* table_ = nullptr;
    RulesBrowser* reference_ = nullptr;
};

} // namespace hexwright
