#pragma once

#include "app/carriers/carrier.h"

#include <QTimer>

class QTcpServer;

namespace hexwright {

class DirectLink;

// The host listens, and passes on what each guest says. A guest calls all of the host's addresses, and keeps the first
// that answers.
class DirectCarrier final : public Carrier {
public:
    // A host's route is what Route::listening gives.
    DirectCarrier(const Route& route, bool hosting, const Mailbag& bag);
    ~DirectCarrier() override;

    void deliver() override;
    void call(const Sealed& sealed) override;
    [[nodiscard]] bool isIdle() const override;

private:
    void listen();
    void admit();
    void dial();
    void add(DirectLink* link);
    void remove(DirectLink* link, Reception::State why, const QString& detail);

    Route asked_;
    QTcpServer* server_ = nullptr;
    QList<DirectLink*> links_;
    QTimer retry_;
    int failures_ = 0;
    bool refused_ = false; // at one of the addresses that were last called
};

} // namespace hexwright
