// Git and SSH run this to ask for a password. It passes the prompt to the window that started them.

#include <QCoreApplication>
#include <QLocalSocket>

#include <cstdio>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QLocalSocket window;
    window.connectToServer(qEnvironmentVariable("MESHWRIGHT_PROMPTS"));
    if (!window.waitForConnected())
        return 1;
    window.write(QCoreApplication::arguments().value(1).toUtf8().toBase64() + '\n');
    while (!window.canReadLine())
        if (!window.waitForReadyRead(-1))
            return 1;
    return std::puts(QByteArray::fromBase64(window.readLine()).constData()) < 0 ? 1 : 0;
}
