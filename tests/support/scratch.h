#pragma once

#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <functional>

namespace mw::test {

struct Output {
    int exit = -1;
    QByteArray out, err;
};

Output runProgram(const QString& program, const QStringList& arguments, const QString& folder = {},
                  const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment());

/// A folder that is deleted with this object.
class Scratch {
public:
    QString path(const QString& relative = {}) const;
    /// Returns the absolute path.
    QString write(const QString& relative, const QByteArray& bytes) const;
    /// The same for a shell script that can be run.
    QString writeScript(const QString& relative, const QByteArray& body) const;
    QByteArray read(const QString& relative) const;
    /// Runs the real `git` here and returns its trimmed output. Throws when it fails.
    QString git(const QStringList& arguments) const;
    /// Makes this a repository on `main` if it is none yet, and commits everything.
    void commitAll(const QString& message = "Change") const;
    /// Runs the real `meshwright` here.
    Output meshwright(const QStringList& arguments) const;

private:
    QTemporaryDir folder_;
};

/// Gives the process a private home folder and Git identity, so that tests never touch the user's.
void isolateEnvironment();
QString programPath(const QString& name);
QString sourcePath(const QString& relative);
/// A path in the folder `shared` beside the checkout (or $MESHWRIGHT_SHARED); empty when it is not there.
QString sharedPath(const QString& relative);

/// The YAML and JSON files under these shared folders; none when they are not there.
QStringList sharedFiles(const QStringList& folders);

/// The message of the Error that `work` throws; empty when it throws none.
QString errorOf(const std::function<void()>& work);

void markSkipped(const QString& reason);
/// The reason given since the last call.
QString takeSkipReason();

} // namespace mw::test
