#pragma once

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace hexwright {

// A strip across the editor that says something and offers what to do about it, without stopping the work.
class NoticeBar : public QWidget {
    Q_OBJECT
public:
    explicit NoticeBar(const QString& name);

    QPushButton* addChoice(const QString& name, const QString& text, const std::function<void()>& chosen);
    // An empty message hides the bar.
    void say(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* message_;
};

} // namespace hexwright
