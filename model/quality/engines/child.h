#pragma once

#include "model/base/json.h"
#include "model/quality/engines/connection.h"

#include <QProcess>

namespace mw::quality {

/// A program that is spoken to line by line, within a budget. It does not outlive this object.
class Child {
public:
    enum class Ending {
        Kill,      ///< it holds nothing that needs tidying
        CloseInput ///< it first gets a moment to cancel what it began on a server
    };
    /// `name` is what messages call it.
    Child(const QString& program, const QStringList& arguments, const QProcessEnvironment& environment, QString name,
          Budget budget, Ending ending);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void write(const QByteArray& bytes) { process_.write(bytes); }
    /// Throws Stopped when the budget is spent or the program has gone.
    QByteArray readLine();

private:
    void end();
    void watchMemory();

    QProcess process_;
    QString name_;
    Budget budget_;
    Ending ending_;
};

/// `meshwright-data`, which holds the libraries that may block or crash: SQL drivers, the keychain and Avro.
class DataHelper {
public:
    explicit DataHelper(const Budget& budget);
    /// Sends one request and gives its answer. An answer with an `error` is thrown: as Stopped when it is `fatal`.
    Json ask(const Json& request);

private:
    Child child_;
};

/// A JSON list of texts, numbers and nulls.
Row rowOf(const Json& values);

} // namespace mw::quality
