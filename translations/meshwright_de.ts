<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_GB">
<context>
    <name>mw::Tr</name>
    <message>
        <source>There is no file or folder %1. Check the path.</source>
        <translation>Es gibt weder Datei noch Ordner %1. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>No contracts or products were found there.</source>
        <translation>Dort wurden keine Verträge oder Produkte gefunden.</translation>
    </message>
    <message>
        <source>%1 has nothing at %2.</source>
        <translation>%1 enthält nichts unter %2.</translation>
    </message>
    <message>
        <source>The value is not JSON. Put text in double quotes, or leave out --json.</source>
        <translation>Der Wert ist kein JSON. Setzen Sie Text in doppelte Anführungszeichen oder lassen Sie --json weg.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Everything was there already.</source>
        <translation>Alles war schon vorhanden.</translation>
    </message>
    <message>
        <source>The demo is in %1. Open it with: meshwright %1</source>
        <translation>Die Demo liegt in %1. Öffnen Sie sie mit: meshwright %1</translation>
    </message>
    <message>
        <source>A YAML or JSON file</source>
        <translation>Eine YAML- oder JSON-Datei</translation>
    </message>
    <message>
        <source>A JSON Pointer, such as /schema/0/name; the step - adds to a list</source>
        <translation>Ein JSON Pointer, etwa /schema/0/name; der Schritt - hängt an eine Liste an</translation>
    </message>
    <message>
        <source>Start a repository of contracts</source>
        <translation>Ein Repository für Verträge anlegen</translation>
    </message>
    <message>
        <source>Its folder; by default the current one</source>
        <translation>Sein Ordner; standardmäßig der aktuelle</translation>
    </message>
    <message>
        <source>Add a CI workflow that checks pull requests</source>
        <translation>Einen CI-Workflow hinzufügen, der Pull Requests prüft</translation>
    </message>
    <message>
        <source>The Git host that these files are for</source>
        <translation>Der Git-Host, für den diese Dateien sind</translation>
    </message>
    <message>
        <source>Add a hook that checks before each push</source>
        <translation>Einen Hook hinzufügen, der vor jedem Push prüft</translation>
    </message>
    <message>
        <source>Write CODEOWNERS from the teams in meshwright.yaml</source>
        <translation>CODEOWNERS aus den Teams in meshwright.yaml schreiben</translation>
    </message>
    <message>
        <source>Create the demo repository</source>
        <translation>Das Demo-Repository anlegen</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Ein neuer oder leerer Ordner</translation>
    </message>
    <message>
        <source>Find mistakes in contracts and products</source>
        <translation>Fehler in Verträgen und Produkten finden</translation>
    </message>
    <message>
        <source>Files or folders; by default the whole repository</source>
        <translation>Dateien oder Ordner; standardmäßig das ganze Repository</translation>
    </message>
    <message>
        <source>Print one value of a file</source>
        <translation>Einen Wert einer Datei ausgeben</translation>
    </message>
    <message>
        <source>Print it as JSON</source>
        <translation>Als JSON ausgeben</translation>
    </message>
    <message>
        <source>Change one value and leave the rest of the file as it is</source>
        <translation>Einen Wert ändern und den Rest der Datei lassen, wie er ist</translation>
    </message>
    <message>
        <source>The new value, as text</source>
        <translation>Der neue Wert, als Text</translation>
    </message>
    <message>
        <source>Read the value as JSON</source>
        <translation>Den Wert als JSON lesen</translation>
    </message>
    <message>
        <source>Remove one value and leave the rest of the file as it is</source>
        <translation>Einen Wert entfernen und den Rest der Datei lassen, wie er ist</translation>
    </message>
    <message>
        <source>How to write the result</source>
        <translation>Wie das Ergebnis geschrieben wird</translation>
    </message>
    <message>
        <source>The repository or folder; by default the one around the current folder</source>
        <translation>Das Repository oder der Ordner; standardmäßig das des aktuellen Ordners</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give --repo the folder that holds the contracts.</source>
        <translation>%1 ist kein Ordner. Geben Sie bei --repo den Ordner mit den Verträgen an.</translation>
    </message>
    <message>
        <source>Cannot write the result. Check that there is space where the output goes.</source>
        <translation>Das Ergebnis lässt sich nicht schreiben. Prüfen Sie, ob am Ziel der Ausgabe Platz ist.</translation>
    </message>
    <message>
        <source>%1:%2 cannot be read, so its dependencies are missing: %3</source>
        <translation>%1:%2 ist nicht lesbar, daher fehlen die Abhängigkeiten: %3</translation>
    </message>
    <message>
        <source>No declared source</source>
        <translation>Keine deklarierte Quelle</translation>
    </message>
    <message>
        <source>Its sources</source>
        <translation>Seine Quellen</translation>
    </message>
    <message>
        <source>List who depends on a contract or a column</source>
        <translation>Auflisten, wer von einem Vertrag oder einer Spalte abhängt</translation>
    </message>
    <message>
        <source>List what it depends on instead</source>
        <translation>Stattdessen auflisten, wovon es abhängt</translation>
    </message>
    <message>
        <source>What if it were removed</source>
        <translation>Was wäre, wenn es entfernt würde</translation>
    </message>
    <message>
        <source>What if it had this type</source>
        <translation>Was wäre, wenn es diesen Typ hätte</translation>
    </message>
    <message>
        <source>What if it were late by this many hours</source>
        <translation>Was wäre, wenn es so viele Stunden zu spät käme</translation>
    </message>
    <message>
        <source>Write the graph, or the part that is connected to one contract or column</source>
        <translation>Den Graphen schreiben, oder den Teil, der mit einem Vertrag oder einer Spalte verbunden ist</translation>
    </message>
    <message>
        <source>How much detail</source>
        <translation>Wie ausführlich</translation>
    </message>
    <message>
        <source>Cannot start %1. Install it beside this program, or see meshwright --help.</source>
        <translation>%1 lässt sich nicht starten. Installieren Sie es neben diesem Programm, oder siehe meshwright --help.</translation>
    </message>
    <message>
        <source>Edit, check and publish data contracts. With a folder, a file or nothing, opens the window.
Exit status: 0 passed, 1 something was found or blocked, 2 could not run.</source>
        <translation>Datenverträge bearbeiten, prüfen und veröffentlichen. Mit Ordner, Datei oder ohne Angabe öffnet sich das Fenster.
Exit-Status: 0 bestanden, 1 etwas gefunden oder blockiert, 2 nicht ausführbar.</translation>
    </message>
    <message>
        <source>“%1” is no command, folder or file. See meshwright --help.</source>
        <translation>„%1“ ist weder Befehl noch Ordner noch Datei. Siehe meshwright --help.</translation>
    </message>
    <message>
        <source>%1 takes a whole number above zero, not “%2”.</source>
        <translation>%1 erwartet eine ganze Zahl über null, nicht „%2“.</translation>
    </message>
    <message>
        <source>The contract has several objects, or none. Write --data OBJECT=PATH.</source>
        <translation>Der Vertrag hat mehrere Objekte oder keines. Schreiben Sie --data OBJECT=PATH.</translation>
    </message>
    <message>
        <source>“%1” is no time. Write --now like 2025-06-30T12:00:00Z.</source>
        <translation>„%1“ ist kein Zeitpunkt. Schreiben Sie --now wie 2025-06-30T12:00:00Z.</translation>
    </message>
    <message>
        <source>row %1: </source>
        <translation>Zeile %1: </translation>
    </message>
    <message>
        <source>%1: %2 (%3); rows: %4</source>
        <translation>%1: %2 (%3); Zeilen: %4</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>%1, %2: %3 against %4</source>
        <translation>%1, %2: %3 gegenüber %4</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>No check ran.</source>
        <translation>Keine Prüfung lief.</translation>
    </message>
    <message>
        <source>The run was not kept: %1</source>
        <translation>Der Lauf wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>To allow it, add: %1 %2</source>
        <translation>Zum Erlauben ergänzen Sie: %1 %2</translation>
    </message>
    <message>
        <source>Valid rows: %1, in %2. Rejected rows: %3, in %4.</source>
        <translation>Gültige Zeilen: %1, in %2. Abgewiesene Zeilen: %3, in %4.</translation>
    </message>
    <message>
        <source>%1 NULL, %2 distinct</source>
        <translation>%1 NULL, %2 verschiedene</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, von %2 bis %3</translation>
    </message>
    <message>
        <source>Could add: %1</source>
        <translation>Möglich wäre: %1</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>Der Vertrag</translation>
    </message>
    <message>
        <source>A server of the contract; by default its first local one</source>
        <translation>Ein Server des Vertrags; standardmäßig sein erster lokaler</translation>
    </message>
    <message>
        <source>OBJECT=PATH: a file, folder or pattern in place of the server&apos;s</source>
        <translation>OBJECT=PATH: Datei, Ordner oder Muster anstelle der Angabe des Servers</translation>
    </message>
    <message>
        <source>Only this schema object</source>
        <translation>Nur dieses Schemaobjekt</translation>
    </message>
    <message>
        <source>Only the rows that meet this SQL condition</source>
        <translation>Nur die Zeilen, die diese SQL-Bedingung erfüllen</translation>
    </message>
    <message>
        <source>How to read 01/02/2024 where the data does not tell</source>
        <translation>Wie 01/02/2024 gelesen wird, wenn die Daten es nicht verraten</translation>
    </message>
    <message>
        <source>Seconds; by default 1800</source>
        <translation>Sekunden; standardmäßig 1800</translation>
    </message>
    <message>
        <source>Megabytes for local data; by default 2048</source>
        <translation>Megabyte für lokale Daten; standardmäßig 2048</translation>
    </message>
    <message>
        <source>Let the contract read this folder outside the repository</source>
        <translation>Dem Vertrag erlauben, diesen Ordner außerhalb des Repositorys zu lesen</translation>
    </message>
    <message>
        <source>Let this environment variable&apos;s value go to the contract&apos;s server</source>
        <translation>Den Wert dieser Umgebungsvariable an den Server des Vertrags senden lassen</translation>
    </message>
    <message>
        <source>Check data against a contract</source>
        <translation>Daten gegen einen Vertrag prüfen</translation>
    </message>
    <message>
        <source>Only checks of this quality dimension</source>
        <translation>Nur Prüfungen dieser Qualitätsdimension</translation>
    </message>
    <message>
        <source>Only checks with this tag</source>
        <translation>Nur Prüfungen mit diesem Schlagwort</translation>
    </message>
    <message>
        <source>Only the rule with this id or name, or checks of this kind</source>
        <translation>Nur die Regel mit dieser ID oder diesem Namen, oder Prüfungen dieser Art</translation>
    </message>
    <message>
        <source>Measure SLAs at this time; UTC unless it names a zone</source>
        <translation>SLAs zu diesem Zeitpunkt messen; UTC, wenn keine Zone genannt ist</translation>
    </message>
    <message>
        <source>Show this many failing rows for each check</source>
        <translation>So viele fehlerhafte Zeilen je Prüfung zeigen</translation>
    </message>
    <message>
        <source>Write valid and rejected rows to separate files in this folder</source>
        <translation>Gültige und abgewiesene Zeilen in getrennte Dateien in diesem Ordner schreiben</translation>
    </message>
    <message>
        <source>The format of those files</source>
        <translation>Das Format dieser Dateien</translation>
    </message>
    <message>
        <source>Print the statements for a scheduler, and run nothing</source>
        <translation>Die Anweisungen für einen Scheduler ausgeben und nichts ausführen</translation>
    </message>
    <message>
        <source>Describe a contract&apos;s data and suggest rules</source>
        <translation>Die Daten eines Vertrags beschreiben und Regeln vorschlagen</translation>
    </message>
    <message>
        <source>Print the man page, or the completion for a shell</source>
        <translation>Die Manpage oder die Vervollständigung für eine Shell ausgeben</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was ausgegeben wird</translation>
    </message>
    <message>
        <source>There is no mode “%1”. Use %2.</source>
        <translation>Es gibt keinen Modus „%1“. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>%1 in mode %2. Needs %3.</source>
        <translation>%1 im Modus %2. Erfordert %3.</translation>
    </message>
    <message>
        <source>--also takes FORMAT=FILE, such as html=impact.html.</source>
        <translation>--also erwartet FORMAT=FILE, etwa html=impact.html.</translation>
    </message>
    <message>
        <source>%1 is no changed file of this repository. Name files that git status lists.</source>
        <translation>%1 ist keine geänderte Datei dieses Repositorys. Nennen Sie Dateien, die git status auflistet.</translation>
    </message>
    <message>
        <source>Nothing was published.</source>
        <translation>Nichts wurde veröffentlicht.</translation>
    </message>
    <message>
        <source>Raised to %1.</source>
        <translation>Auf %1 angehoben.</translation>
    </message>
    <message>
        <source>Tagged %1.</source>
        <translation>Tag %1 gesetzt.</translation>
    </message>
    <message>
        <source>Open a pull request: %1</source>
        <translation>Pull Request öffnen: %1</translation>
    </message>
    <message>
        <source>No unresolved breaking change waits for this. meshwright check shows what there is.</source>
        <translation>Keine ungeklärte inkompatible Änderung wartet darauf. meshwright check zeigt den Stand.</translation>
    </message>
    <message>
        <source>The branch or revision to compare with</source>
        <translation>Branch oder Revision zum Vergleich</translation>
    </message>
    <message>
        <source>Only the changes of the contract with this id</source>
        <translation>Nur die Änderungen des Vertrags mit dieser ID</translation>
    </message>
    <message>
        <source>Classify the changes between two contract files</source>
        <translation>Die Änderungen zwischen zwei Vertragsdateien einstufen</translation>
    </message>
    <message>
        <source>The earlier file</source>
        <translation>Die frühere Datei</translation>
    </message>
    <message>
        <source>The later file</source>
        <translation>Die spätere Datei</translation>
    </message>
    <message>
        <source>Give the verdict on the change against its base</source>
        <translation>Das Urteil über die Änderung gegenüber ihrer Basis geben</translation>
    </message>
    <message>
        <source>Review this branch or revision instead of the working tree</source>
        <translation>Diesen Branch oder diese Revision statt des Arbeitsverzeichnisses prüfen</translation>
    </message>
    <message>
        <source>Do not run quality checks</source>
        <translation>Keine Qualitätsprüfungen ausführen</translation>
    </message>
    <message>
        <source>FORMAT=FILE: write another format to a file as well</source>
        <translation>FORMAT=FILE: zusätzlich ein weiteres Format in eine Datei schreiben</translation>
    </message>
    <message>
        <source>Raise versions as far as needed, check, commit and push</source>
        <translation>Versionen so weit wie nötig anheben, prüfen, committen und pushen</translation>
    </message>
    <message>
        <source>The files to commit; by default the changed contracts, products, settings and records</source>
        <translation>Die Dateien für den Commit; standardmäßig die geänderten Verträge, Produkte, Einstellungen und Vermerke</translation>
    </message>
    <message>
        <source>The commit message; by default written from the changes</source>
        <translation>Die Commit-Nachricht; standardmäßig aus den Änderungen erstellt</translation>
    </message>
    <message>
        <source>Record a consumer&apos;s approval of the unresolved breaking changes</source>
        <translation>Die Freigabe eines Abnehmers für die ungeklärten inkompatiblen Änderungen festhalten</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Eine Notiz</translation>
    </message>
    <message>
        <source>Record a waiver of the unresolved breaking changes</source>
        <translation>Eine Ausnahme für die ungeklärten inkompatiblen Änderungen festhalten</translation>
    </message>
    <message>
        <source>Why the change may go ahead</source>
        <translation>Warum die Änderung erfolgen darf</translation>
    </message>
    <message>
        <source>List every rule</source>
        <translation>Alle Regeln auflisten</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>sie endet zu früh</translation>
    </message>
    <message>
        <source>it does not start as an Avro file does</source>
        <translation>sie beginnt nicht wie eine Avro-Datei</translation>
    </message>
    <message>
        <source>its values are not records</source>
        <translation>ihre Werte sind keine Datensätze</translation>
    </message>
    <message>
        <source>Qt&apos;s SQL driver is missing (on Debian and Ubuntu, install %1)</source>
        <translation>Der SQL-Treiber von Qt fehlt (unter Debian und Ubuntu %1 installieren)</translation>
    </message>
    <message>
        <source>light, dark or system, for this run only</source>
        <translation>light, dark oder system, nur für diesen Start</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>A repository, folder or file to open</source>
        <translation>Ein Repository, ein Ordner oder eine Datei zum Öffnen</translation>
    </message>
    <message>
        <source>Copy from 1 to 2,000 rows from a spreadsheet first: one row a column, with its name, type and description.</source>
        <translation>Kopieren Sie zuerst 1 bis 2.000 Zeilen aus einer Tabelle: eine Zeile je Spalte, mit Name, Typ und Beschreibung.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Geben Sie eine ganze Zahl ein.</translation>
    </message>
    <message>
        <source>Type a number, such as 12.5.</source>
        <translation>Geben Sie eine Zahl ein, etwa 12,5.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check the path and its permissions.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Prüfen Sie Pfad und Rechte.</translation>
    </message>
    <message>
        <source>There is no table or column at %1 in %2.</source>
        <translation>Unter %1 in %2 gibt es keine Tabelle oder Spalte.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>“%1” exists already. Choose another name.</source>
        <translation>„%1“ gibt es schon. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>anything but %1</source>
        <translation>alles außer %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>zwischen %1 und %2</translation>
    </message>
    <message>
        <source>not between %1 and %2</source>
        <translation>nicht zwischen %1 und %2</translation>
    </message>
    <message>
        <source>“%1” is never empty</source>
        <translation>„%1“ ist nie leer</translation>
    </message>
    <message>
        <source>%1 of “%2” are empty</source>
        <translation>%1 von „%2“ sind leer</translation>
    </message>
    <message>
        <source>“%1” is never missing</source>
        <translation>„%1“ fehlt nie</translation>
    </message>
    <message>
        <source>%1 of “%2” are missing</source>
        <translation>%1 von „%2“ fehlen</translation>
    </message>
    <message>
        <source>“%1” is always one of %2</source>
        <translation>„%1“ ist immer eines von %2</translation>
    </message>
    <message>
        <source>%1 of “%2” are other than %3</source>
        <translation>%1 von „%2“ sind etwas anderes als %3</translation>
    </message>
    <message>
        <source>“%1” always matches %2</source>
        <translation>„%1“ passt immer zu %2</translation>
    </message>
    <message>
        <source>%1 of “%2” are invalid</source>
        <translation>%1 von „%2“ sind ungültig</translation>
    </message>
    <message>
        <source>“%1” never repeats</source>
        <translation>„%1“ wiederholt sich nie</translation>
    </message>
    <message>
        <source>%1 of “%2” are duplicates</source>
        <translation>%1 von „%2“ sind Duplikate</translation>
    </message>
    <message>
        <source>“%1” has %2 rows</source>
        <translation>„%1“ hat %2 Zeilen</translation>
    </message>
    <message>
        <source>the measurement on “%1” is %2</source>
        <translation>die Messung an „%1“ ist %2</translation>
    </message>
    <message>
        <source>a query on “%1” gives %2</source>
        <translation>eine Abfrage auf „%1“ ergibt %2</translation>
    </message>
    <message>
        <source>%1: the query gives %2</source>
        <translation>%1: die Abfrage ergibt %2</translation>
    </message>
    <message>
        <source>checked by %1</source>
        <translation>geprüft von %1</translation>
    </message>
    <message>
        <source>a rule in words</source>
        <translation>eine Regel in Worten</translation>
    </message>
    <message>
        <source>The newest data is at most %1 old</source>
        <translation>Die neuesten Daten sind höchstens %1 alt</translation>
    </message>
    <message>
        <source>Data is kept for %1</source>
        <translation>Daten werden %1 aufbewahrt</translation>
    </message>
    <message>
        <source>Available %1 of the time</source>
        <translation>Verfügbar zu %1 der Zeit</translation>
    </message>
    <message>
        <source>Updated at intervals of %1</source>
        <translation>Aktualisierungsabstand: %1</translation>
    </message>
    <message>
        <source>Delivered until %1</source>
        <translation>Geliefert bis %1</translation>
    </message>
    <message>
        <source>Supported until %1</source>
        <translation>Unterstützt bis %1</translation>
    </message>
    <message>
        <source>Never empty</source>
        <translation>Nie leer</translation>
    </message>
    <message>
        <source>Rarely missing</source>
        <translation>Fehlt selten</translation>
    </message>
    <message>
        <source>Only certain values</source>
        <translation>Nur bestimmte Werte</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Passt zu einem Muster</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Keine Duplikate</translation>
    </message>
    <message>
        <source>Enough rows</source>
        <translation>Genug Zeilen</translation>
    </message>
    <message>
        <source>No duplicates across columns</source>
        <translation>Keine Duplikate über mehrere Spalten</translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>SQL-Abfrage</translation>
    </message>
    <message>
        <source>Words only, not checked</source>
        <translation>Nur Worte, ungeprüft</translation>
    </message>
    <message>
        <source>“%1” has fields of its own, which this type cannot hold. Remove them first.</source>
        <translation>„%1“ hat eigene Felder, die dieser Typ nicht aufnehmen kann. Entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Quality rules</source>
        <translation>Qualitätsregeln</translation>
    </message>
    <message>
        <source>Service levels</source>
        <translation>Servicelevel</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Eingänge</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Management ports</source>
        <translation>Verwaltungsports</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Who answers for it.</source>
        <translation>Wer dafür einsteht.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Access roles</source>
        <translation>Zugriffsrollen</translation>
    </message>
    <message>
        <source>Pricing</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>What consumers are charged.</source>
        <translation>Was Abnehmern berechnet wird.</translation>
    </message>
    <message>
        <source>Change policy</source>
        <translation>Änderungsregeln</translation>
    </message>
    <message>
        <source>What you promise about future changes.</source>
        <translation>Was Sie für künftige Änderungen zusagen.</translation>
    </message>
    <message>
        <source>Event guarantees</source>
        <translation>Ereignisgarantien</translation>
    </message>
    <message>
        <source>For streams: what consumers can count on as events arrive.</source>
        <translation>Für Datenströme: worauf Abnehmer beim Eintreffen der Ereignisse zählen können.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Eigene Angaben</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Rows in a database or warehouse, with a key and a promise of freshness.</source>
        <translation>Zeilen in einer Datenbank, mit Schlüssel und zugesagter Aktualität.</translation>
    </message>
    <message>
        <source>Event stream</source>
        <translation>Ereignisstrom</translation>
    </message>
    <message>
        <source>Messages on a topic, with guarantees of order and delivery.</source>
        <translation>Nachrichten in einem Topic, mit Garantien für Reihenfolge und Zustellung.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A CSV or Parquet file that is delivered regularly.</source>
        <translation>Eine CSV- oder Parquet-Datei, die regelmäßig geliefert wird.</translation>
    </message>
    <message>
        <source>Data product</source>
        <translation>Datenprodukt</translation>
    </message>
    <message>
        <source>Publishes contracts, and says which others they are made from.</source>
        <translation>Veröffentlicht Verträge und sagt, aus welchen anderen sie entstehen.</translation>
    </message>
    <message>
        <source>Dashboard, model or report</source>
        <translation>Dashboard, Modell oder Bericht</translation>
    </message>
    <message>
        <source>Only reads contracts, and is warned when they change.</source>
        <translation>Liest Verträge nur und wird bei Änderungen gewarnt.</translation>
    </message>
    <message>
        <source>Install DuckDB 1.2 or later (duckdb.org, or “conda install -c conda-forge duckdb-cli”) and put it on PATH, or name the program in MESHWRIGHT_DUCKDB.</source>
        <translation>Installieren Sie DuckDB 1.2 oder neuer (duckdb.org oder „conda install -c conda-forge duckdb-cli“) und nehmen Sie es in PATH auf, oder nennen Sie das Programm in MESHWRIGHT_DUCKDB.</translation>
    </message>
    <message>
        <source>DuckDB, which reads data files, was not found. %1</source>
        <translation>DuckDB, das Datendateien liest, wurde nicht gefunden. %1</translation>
    </message>
    <message>
        <source>%1 does not run as DuckDB. %2</source>
        <translation>%1 läuft nicht als DuckDB. %2</translation>
    </message>
    <message>
        <source>%1 is DuckDB %2, which is too old. %3</source>
        <translation>%1 ist DuckDB %2 und damit zu alt. %3</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file.</source>
        <translation>%1 ist ein Ordner. Nennen Sie eine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>%1 lässt sich nicht lesen: %2. Prüfen Sie Pfad und Rechte.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Split it.</source>
        <translation>%1 ist größer als die Grenze von %2 MB. Teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>%1 is read-only and was left as it was. Make it writable and save again.</source>
        <translation>%1 ist schreibgeschützt und blieb unverändert. Heben Sie den Schutz auf und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. The file was left as it was. Free some space or check the folder&apos;s permissions, and try again.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Die Datei blieb unverändert. Schaffen Sie Platz oder prüfen Sie die Rechte des Ordners, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Name an owner</source>
        <translation>Verantwortliche nennen</translation>
    </message>
    <message>
        <source>Add a support channel</source>
        <translation>Supportkanal hinzufügen</translation>
    </message>
    <message>
        <source>State the purpose</source>
        <translation>Den Zweck angeben</translation>
    </message>
    <message>
        <source>State use and limitations</source>
        <translation>Nutzung und Grenzen angeben</translation>
    </message>
    <message>
        <source>Describe every column</source>
        <translation>Jede Spalte beschreiben</translation>
    </message>
    <message>
        <source>Give every column a type</source>
        <translation>Jeder Spalte einen Typ geben</translation>
    </message>
    <message>
        <source>Classify every column</source>
        <translation>Jede Spalte klassifizieren</translation>
    </message>
    <message>
        <source>Give every table a key</source>
        <translation>Jeder Tabelle einen Schlüssel geben</translation>
    </message>
    <message>
        <source>Add a quality rule</source>
        <translation>Qualitätsregel hinzufügen</translation>
    </message>
    <message>
        <source>Promise how fresh the data is</source>
        <translation>Aktualität der Daten zusagen</translation>
    </message>
    <message>
        <source>Say how long data is kept</source>
        <translation>Aufbewahrungsdauer angeben</translation>
    </message>
    <message>
        <source>Say where the data is</source>
        <translation>Angeben, wo die Daten liegen</translation>
    </message>
    <message>
        <source>Mend the errors in the file</source>
        <translation>Die Fehler in der Datei beheben</translation>
    </message>
    <message>
        <source>any other value</source>
        <translation>jeder andere Wert</translation>
    </message>
    <message>
        <source>%1 of notice</source>
        <translation>%1 Vorlauf</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Cosmetic</source>
        <translation>Kosmetisch</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sicher</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>Riskant</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Inkompatibel</translation>
    </message>
    <message>
        <source>no longer deprecated</source>
        <translation>nicht mehr abgekündigt</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>abgekündigt</translation>
    </message>
    <message>
        <source>deprecated until %1</source>
        <translation>abgekündigt zum %1</translation>
    </message>
    <message>
        <source>%1, replaced by %2</source>
        <translation>%1, ersetzt durch %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>SLAs</source>
        <translation>SLAs</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>(warns only)</source>
        <translation>(warnt nur)</translation>
    </message>
    <message>
        <source>quality rules</source>
        <translation>Qualitätsregeln</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>An object is removed.</source>
        <translation>Ein Objekt wird entfernt.</translation>
    </message>
    <message>
        <source>{element} was removed.</source>
        <translation>{element} wurde entfernt.</translation>
    </message>
    <message>
        <source>A property is removed.</source>
        <translation>Ein Feld wird entfernt.</translation>
    </message>
    <message>
        <source>An object or property is renamed, or its effective physical name changes.</source>
        <translation>Ein Objekt oder Feld wird umbenannt, oder sein wirksamer physischer Name ändert sich.</translation>
    </message>
    <message>
        <source>{element} was renamed from {before} to {after}.</source>
        <translation>{element} wurde von {before} in {after} umbenannt.</translation>
    </message>
    <message>
        <source>The name changes and the physical name stays.</source>
        <translation>Der Name ändert sich, der physische Name bleibt.</translation>
    </message>
    <message>
        <source>{element} is now called {after}; its name in the data stays.</source>
        <translation>{element} heißt jetzt {after}; der Name in den Daten bleibt.</translation>
    </message>
    <message>
        <source>An object is added.</source>
        <translation>Ein Objekt kommt hinzu.</translation>
    </message>
    <message>
        <source>{element} was added.</source>
        <translation>{element} wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>An optional property is added.</source>
        <translation>Ein optionales Feld kommt hinzu.</translation>
    </message>
    <message>
        <source>A required property is added.</source>
        <translation>Ein Pflichtfeld kommt hinzu.</translation>
    </message>
    <message>
        <source>{element} was added, and is required.</source>
        <translation>{element} wurde als Pflichtfeld hinzugefügt.</translation>
    </message>
    <message>
        <source>An optional property becomes required.</source>
        <translation>Ein optionales Feld wird zur Pflicht.</translation>
    </message>
    <message>
        <source>{element} is now required.</source>
        <translation>{element} ist jetzt Pflicht.</translation>
    </message>
    <message>
        <source>A property becomes unique.</source>
        <translation>Ein Feld wird eindeutig.</translation>
    </message>
    <message>
        <source>{element} is now unique.</source>
        <translation>{element} ist jetzt eindeutig.</translation>
    </message>
    <message>
        <source>A required property becomes optional.</source>
        <translation>Ein Pflichtfeld wird optional.</translation>
    </message>
    <message>
        <source>{element} may now be empty.</source>
        <translation>{element} darf jetzt leer sein.</translation>
    </message>
    <message>
        <source>A property is no longer unique.</source>
        <translation>Ein Feld ist nicht mehr eindeutig.</translation>
    </message>
    <message>
        <source>{element} is no longer unique.</source>
        <translation>{element} ist nicht mehr eindeutig.</translation>
    </message>
    <message>
        <source>The primary key changes.</source>
        <translation>Der Primärschlüssel ändert sich.</translation>
    </message>
    <message>
        <source>The primary key of {element} changed from {before} to {after}.</source>
        <translation>Der Primärschlüssel von {element} wechselte von {before} zu {after}.</translation>
    </message>
    <message>
        <source>A type changes to another family.</source>
        <translation>Ein Typ wechselt in eine andere Familie.</translation>
    </message>
    <message>
        <source>{element} changed type from {before} to {after}.</source>
        <translation>Der Typ von {element} wechselte von {before} zu {after}.</translation>
    </message>
    <message>
        <source>A type becomes shorter, or loses digits on either side of the point.</source>
        <translation>Ein Typ wird kürzer oder verliert Stellen vor oder nach dem Komma.</translation>
    </message>
    <message>
        <source>{element} was narrowed from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} verengt.</translation>
    </message>
    <message>
        <source>A type becomes longer or gains digits.</source>
        <translation>Ein Typ wird länger oder gewinnt Stellen.</translation>
    </message>
    <message>
        <source>{element} was widened from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} erweitert.</translation>
    </message>
    <message>
        <source>An allowed value is added, or the list of them is dropped.</source>
        <translation>Ein erlaubter Wert kommt hinzu, oder ihre Liste entfällt.</translation>
    </message>
    <message>
        <source>{element} may now also be {after}.</source>
        <translation>{element} darf jetzt auch {after} sein.</translation>
    </message>
    <message>
        <source>An allowed value is removed.</source>
        <translation>Ein erlaubter Wert entfällt.</translation>
    </message>
    <message>
        <source>{element} may no longer be {before}.</source>
        <translation>{element} darf nicht mehr {before} sein.</translation>
    </message>
    <message>
        <source>A range or length is loosened, or a pattern dropped.</source>
        <translation>Ein Bereich oder eine Länge wird gelockert, oder ein Muster entfällt.</translation>
    </message>
    <message>
        <source>{element} was loosened from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} gelockert.</translation>
    </message>
    <message>
        <source>A range or length is tightened, or a pattern or list of values added.</source>
        <translation>Ein Bereich oder eine Länge wird verschärft, oder ein Muster oder eine Werteliste kommt hinzu.</translation>
    </message>
    <message>
        <source>{element} was tightened from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} verschärft.</translation>
    </message>
    <message>
        <source>A pattern, format, time zone, granularity or transformation changes.</source>
        <translation>Muster, Format, Zeitzone, Granularität oder Transformation ändern sich.</translation>
    </message>
    <message>
        <source>{element} changed from {before} to {after}.</source>
        <translation>{element} wechselte von {before} zu {after}.</translation>
    </message>
    <message>
        <source>A quality rule is removed.</source>
        <translation>Eine Qualitätsregel entfällt.</translation>
    </message>
    <message>
        <source>{element} is no longer checked for {before}.</source>
        <translation>{element} wird nicht mehr auf {before} geprüft.</translation>
    </message>
    <message>
        <source>A quality rule is loosened.</source>
        <translation>Eine Qualitätsregel wird gelockert.</translation>
    </message>
    <message>
        <source>A check of {element} was loosened from {before} to {after}.</source>
        <translation>Eine Prüfung von {element} wurde von {before} auf {after} gelockert.</translation>
    </message>
    <message>
        <source>A quality rule is added.</source>
        <translation>Eine Qualitätsregel kommt hinzu.</translation>
    </message>
    <message>
        <source>{element} is now checked for {after}.</source>
        <translation>{element} wird jetzt auf {after} geprüft.</translation>
    </message>
    <message>
        <source>A quality rule is tightened.</source>
        <translation>Eine Qualitätsregel wird verschärft.</translation>
    </message>
    <message>
        <source>A check of {element} was tightened from {before} to {after}.</source>
        <translation>Eine Prüfung von {element} wurde von {before} auf {after} verschärft.</translation>
    </message>
    <message>
        <source>A quality rule changes, and is neither stricter nor looser.</source>
        <translation>Eine Qualitätsregel ändert sich und ist weder strenger noch lockerer.</translation>
    </message>
    <message>
        <source>A check of {element} changed from {before} to {after}.</source>
        <translation>Eine Prüfung von {element} wechselte von {before} zu {after}.</translation>
    </message>
    <message>
        <source>An SLA is weakened, or the end of life is brought forward.</source>
        <translation>Ein SLA wird abgeschwächt, oder das Lebensende wird vorgezogen.</translation>
    </message>
    <message>
        <source>The promise for {element} was weakened from {before} to {after}.</source>
        <translation>Die Zusage für {element} wurde von {before} auf {after} abgeschwächt.</translation>
    </message>
    <message>
        <source>An SLA is removed.</source>
        <translation>Ein SLA entfällt.</translation>
    </message>
    <message>
        <source>{element} no longer promises {before}.</source>
        <translation>{element} sagt {before} nicht mehr zu.</translation>
    </message>
    <message>
        <source>An SLA is added.</source>
        <translation>Ein SLA kommt hinzu.</translation>
    </message>
    <message>
        <source>{element} now promises {after}.</source>
        <translation>{element} sagt jetzt {after} zu.</translation>
    </message>
    <message>
        <source>An SLA is strengthened.</source>
        <translation>Ein SLA wird verstärkt.</translation>
    </message>
    <message>
        <source>The promise for {element} was strengthened from {before} to {after}.</source>
        <translation>Die Zusage für {element} wurde von {before} auf {after} verstärkt.</translation>
    </message>
    <message>
        <source>The sunset of something deprecated is brought forward.</source>
        <translation>Das Enddatum von etwas Abgekündigtem wird vorgezogen.</translation>
    </message>
    <message>
        <source>The sunset of {element} was brought forward from {before} to {after}.</source>
        <translation>Das Enddatum von {element} wurde von {before} auf {after} vorgezogen.</translation>
    </message>
    <message>
        <source>The ordering, delivery or lateness of events is weakened.</source>
        <translation>Reihenfolge, Zustellung oder Pünktlichkeit von Ereignissen wird abgeschwächt.</translation>
    </message>
    <message>
        <source>The guarantee for {element} was weakened from {before} to {after}.</source>
        <translation>Die Garantie für {element} wurde von {before} auf {after} abgeschwächt.</translation>
    </message>
    <message>
        <source>A guarantee for events is added or strengthened.</source>
        <translation>Eine Garantie für Ereignisse kommt hinzu oder wird verstärkt.</translation>
    </message>
    <message>
        <source>The guarantee for {element} was strengthened from {before} to {after}.</source>
        <translation>Die Garantie für {element} wurde von {before} auf {after} verstärkt.</translation>
    </message>
    <message>
        <source>The status goes back to draft or proposed.</source>
        <translation>Der Status fällt auf Entwurf oder Vorschlag zurück.</translation>
    </message>
    <message>
        <source>{element} went back from {before} to {after}.</source>
        <translation>{element} fiel von {before} auf {after} zurück.</translation>
    </message>
    <message>
        <source>The status changes in any other way.</source>
        <translation>Der Status ändert sich auf andere Weise.</translation>
    </message>
    <message>
        <source>{element} went from {before} to {after}.</source>
        <translation>{element} ging von {before} zu {after} über.</translation>
    </message>
    <message>
        <source>The compatibility mode or the notice period is weakened.</source>
        <translation>Der Kompatibilitätsmodus oder die Vorlauffrist wird abgeschwächt.</translation>
    </message>
    <message>
        <source>{element} was weakened from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} abgeschwächt.</translation>
    </message>
    <message>
        <source>The compatibility mode or the notice period is strengthened.</source>
        <translation>Der Kompatibilitätsmodus oder die Vorlauffrist wird verstärkt.</translation>
    </message>
    <message>
        <source>{element} was strengthened from {before} to {after}.</source>
        <translation>{element} wurde von {before} auf {after} verstärkt.</translation>
    </message>
    <message>
        <source>Something is deprecated, or its deprecation is eased or withdrawn.</source>
        <translation>Etwas wird abgekündigt, oder seine Abkündigung wird gemildert oder zurückgenommen.</translation>
    </message>
    <message>
        <source>{element} is now {after}.</source>
        <translation>{element} ist jetzt {after}.</translation>
    </message>
    <message>
        <source>A server is added.</source>
        <translation>Ein Server kommt hinzu.</translation>
    </message>
    <message>
        <source>The server {after} was added.</source>
        <translation>Der Server {after} wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>A server is removed.</source>
        <translation>Ein Server wird entfernt.</translation>
    </message>
    <message>
        <source>The server {before} was removed.</source>
        <translation>Der Server {before} wurde entfernt.</translation>
    </message>
    <message>
        <source>A server&apos;s location changes.</source>
        <translation>Der Ort eines Servers ändert sich.</translation>
    </message>
    <message>
        <source>The data of {element} moved from {before} to {after}.</source>
        <translation>Die Daten von {element} zogen von {before} nach {after} um.</translation>
    </message>
    <message>
        <source>A contract is new.</source>
        <translation>Ein Vertrag ist neu.</translation>
    </message>
    <message>
        <source>{element} is new.</source>
        <translation>{element} ist neu.</translation>
    </message>
    <message>
        <source>A contract is retired.</source>
        <translation>Ein Vertrag wird stillgelegt.</translation>
    </message>
    <message>
        <source>{element} was retired.</source>
        <translation>{element} wurde stillgelegt.</translation>
    </message>
    <message>
        <source>A contract is deleted.</source>
        <translation>Ein Vertrag wird gelöscht.</translation>
    </message>
    <message>
        <source>{element} was deleted.</source>
        <translation>{element} wurde gelöscht.</translation>
    </message>
    <message>
        <source>A classification, the access roles or the permitted use changes.</source>
        <translation>Klassifizierung, Zugriffsrollen oder erlaubte Nutzung ändern sich.</translation>
    </message>
    <message>
        <source>Access to {element} changed from {before} to {after}.</source>
        <translation>Der Zugriff auf {element} wechselte von {before} zu {after}.</translation>
    </message>
    <message>
        <source>A description, tag, team or example changes.</source>
        <translation>Beschreibung, Schlagwort, Team oder Beispiel ändern sich.</translation>
    </message>
    <message>
        <source>Documentation of {element} changed.</source>
        <translation>Die Dokumentation von {element} hat sich geändert.</translation>
    </message>
    <message>
        <source>The order changes.</source>
        <translation>Die Reihenfolge ändert sich.</translation>
    </message>
    <message>
        <source>The {after} of {element} are in another order.</source>
        <translation>Die {after} von {element} stehen in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>The same thing is written another way.</source>
        <translation>Dasselbe wird anders geschrieben.</translation>
    </message>
    <message>
        <source>{element} was respelled from {before} to {after}.</source>
        <translation>{element} wird statt {before} jetzt {after} geschrieben.</translation>
    </message>
    <message>
        <source>A change that no other rule knows.</source>
        <translation>Eine Änderung, die keine andere Regel kennt.</translation>
    </message>
    <message>
        <source>properties</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>No status</source>
        <translation>Kein Status</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Abgekündigt</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Stillgelegt</translation>
    </message>
    <message>
        <source>ODCS has no top-level “%1” of this kind; it is kept as a custom property and is not checked.</source>
        <translation>ODCS kennt auf oberster Ebene kein solches „%1“; es bleibt als eigene Angabe erhalten und wird nicht geprüft.</translation>
    </message>
    <message>
        <source>The server “%1” lacks what ODCS asks of the type “%2”, and became a custom server.</source>
        <translation>Dem Server „%1“ fehlt, was ODCS für den Typ „%2“ verlangt; er wurde zum Typ custom.</translation>
    </message>
    <message>
        <source>The definition “%1” is not in this file, so the field has only what it says itself.</source>
        <translation>Die Definition „%1“ steht nicht in dieser Datei, daher hat das Feld nur seine eigenen Angaben.</translation>
    </message>
    <message>
        <source>Nested fields were cut off below “%1”: definitions repeat without end.</source>
        <translation>Verschachtelte Felder wurden unter „%1“ abgeschnitten: Definitionen wiederholen sich endlos.</translation>
    </message>
    <message>
        <source>The quality rule on line %1 is incomplete and became a text rule.</source>
        <translation>Die Qualitätsregel in Zeile %1 ist unvollständig und wurde zur Textregel.</translation>
    </message>
    <message>
        <source>“%1” on line %2 has no place in ODCS 3 and was left out.</source>
        <translation>„%1“ in Zeile %2 hat in ODCS 3 keinen Platz und wurde weggelassen.</translation>
    </message>
    <message>
        <source>“%1” was left out: a contract holds no credentials.</source>
        <translation>„%1“ wurde weggelassen: Ein Vertrag enthält keine Zugangsdaten.</translation>
    </message>
    <message>
        <source>The file has no %1; “%2” was filled in.</source>
        <translation>Der Datei fehlt %1; „%2“ wurde eingesetzt.</translation>
    </message>
    <message>
        <source>%1 is not a data contract: it lacks the line “kind: DataContract”.</source>
        <translation>%1 ist kein Datenvertrag: Die Zeile „kind: DataContract“ fehlt.</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>Eigene Angabe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What your company calls this setting.</source>
        <translation>Wie Ihr Unternehmen diese Angabe nennt.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Text, a number, true or false.</source>
        <translation>Text, eine Zahl, true oder false.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Hersteller</translation>
    </message>
    <message>
        <source>The tool that this setting is meant for.</source>
        <translation>Das Werkzeug, für das diese Angabe gedacht ist.</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Where the definition can be read.</source>
        <translation>Wo die Definition nachzulesen ist.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>What the reader finds there.</source>
        <translation>Was man dort findet.</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonym</translation>
    </message>
    <message>
        <source>Other name</source>
        <translation>Anderer Name</translation>
    </message>
    <message>
        <source>What else people call it.</source>
        <translation>Wie man es sonst nennt.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language of that name, such as fr-CA.</source>
        <translation>Die Sprache dieses Namens, etwa fr-CA.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The team or glossary that uses that name.</source>
        <translation>Das Team oder Glossar, das diesen Namen verwendet.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Whether that name is still in use.</source>
        <translation>Ob dieser Name noch gebräuchlich ist.</translation>
    </message>
    <message>
        <source>Stable id</source>
        <translation>Feste ID</translation>
    </message>
    <message>
        <source>A name for referring to this entry.</source>
        <translation>Ein Name, um auf diesen Eintrag zu verweisen.</translation>
    </message>
    <message>
        <source>Verified statement</source>
        <translation>Bestätigte Aussage</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Something that people ask of this data.</source>
        <translation>Etwas, das man diese Daten fragt.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>The answer that you vouch for.</source>
        <translation>Die Antwort, für die Sie einstehen.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Einschränkung</translation>
    </message>
    <message>
        <source>What must not be done with this data.</source>
        <translation>Was mit diesen Daten nicht getan werden darf.</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>How an assistant or a newcomer should read this data.</source>
        <translation>Wie ein Assistent oder Neuling diese Daten lesen soll.</translation>
    </message>
    <message>
        <source>Verified statements</source>
        <translation>Bestätigte Aussagen</translation>
    </message>
    <message>
        <source>Questions with answers known to be right.</source>
        <translation>Fragen mit nachweislich richtigen Antworten.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Uses that give wrong answers or are not allowed.</source>
        <translation>Verwendungen, die falsche Antworten liefern oder nicht erlaubt sind.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>What this data is and why it exists. Consumers read this first.</source>
        <translation>Was diese Daten sind und wozu es sie gibt. Abnehmer lesen dies zuerst.</translation>
    </message>
    <message>
        <source>Permitted use</source>
        <translation>Erlaubte Nutzung</translation>
    </message>
    <message>
        <source>What consumers may do with it, and how it is best read.</source>
        <translation>Was Abnehmer damit tun dürfen und wie man sie am besten liest.</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>What it must not be used for, and what it leaves out.</source>
        <translation>Wofür sie nicht verwendet werden dürfen und was sie auslassen.</translation>
    </message>
    <message>
        <source>Team member</source>
        <translation>Teammitglied</translation>
    </message>
    <message>
        <source>Email or user name</source>
        <translation>E-Mail oder Benutzername</translation>
    </message>
    <message>
        <source>How to reach this person or group.</source>
        <translation>Wie diese Person oder Gruppe zu erreichen ist.</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>Der angezeigte Name.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>The owner is the one who is told when a source changes.</source>
        <translation>Der Owner wird benachrichtigt, wenn sich eine Quelle ändert.</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Dabei seit</translation>
    </message>
    <message>
        <source>The first day in this role, as 2026-01-31.</source>
        <translation>Der erste Tag in dieser Rolle, als 2026-01-31.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Dabei bis</translation>
    </message>
    <message>
        <source>The last day in this role.</source>
        <translation>Der letzte Tag in dieser Rolle.</translation>
    </message>
    <message>
        <source>Succeeded by</source>
        <translation>Nachfolge</translation>
    </message>
    <message>
        <source>Who took over.</source>
        <translation>Wer übernommen hat.</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Shown as the owner wherever this appears.</source>
        <translation>Wird überall als verantwortlich angezeigt.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>The people or groups who answer for it.</source>
        <translation>Die Personen oder Gruppen, die dafür einstehen.</translation>
    </message>
    <message>
        <source>Support channel</source>
        <translation>Supportkanal</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Its name, such as #sales-data.</source>
        <translation>Sein Name, etwa #sales-data.</translation>
    </message>
    <message>
        <source>A web address, or mailto: and an email address.</source>
        <translation>Eine Webadresse, oder mailto: und eine E-Mail-Adresse.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Where the conversation takes place.</source>
        <translation>Wo das Gespräch stattfindet.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Verwendet für</translation>
    </message>
    <message>
        <source>Questions, announcements or reports of faults.</source>
        <translation>Fragen, Ankündigungen oder Fehlermeldungen.</translation>
    </message>
    <message>
        <source>Invitation link</source>
        <translation>Einladungslink</translation>
    </message>
    <message>
        <source>Where to ask to be let in.</source>
        <translation>Wo man um Aufnahme bittet.</translation>
    </message>
    <message>
        <source>What it means, in words that a consumer understands.</source>
        <translation>Was es bedeutet, in Worten, die ein Abnehmer versteht.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Words to find and group it by.</source>
        <translation>Wörter zum Finden und Gruppieren.</translation>
    </message>
    <message>
        <source>Links to the glossary, code or guide that has the last word.</source>
        <translation>Links zum maßgeblichen Glossar, Code oder Leitfaden.</translation>
    </message>
    <message>
        <source>Anything else that your company or its tools record.</source>
        <translation>Alles Weitere, was Ihr Unternehmen oder seine Werkzeuge festhalten.</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Other names that people search for.</source>
        <translation>Andere Namen, nach denen gesucht wird.</translation>
    </message>
    <message>
        <source>Advice for assistants and newcomers who query this data.</source>
        <translation>Rat für Assistenten und Neulinge, die diese Daten abfragen.</translation>
    </message>
    <message>
        <source>Still delivered, but consumers should move off it.</source>
        <translation>Wird noch geliefert, doch Abnehmer sollten umsteigen.</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Enddatum</translation>
    </message>
    <message>
        <source>The day from which it may be removed, as 2026-01-31.</source>
        <translation>Der Tag, ab dem es entfernt werden darf, als 2026-01-31.</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Ersetzt durch</translation>
    </message>
    <message>
        <source>What consumers should read instead.</source>
        <translation>Was Abnehmer stattdessen lesen sollen.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>The version of the open standard that this file follows.</source>
        <translation>Die Version des offenen Standards, der diese Datei folgt.</translation>
    </message>
    <message>
        <source>Tells tools what this file is.</source>
        <translation>Sagt Werkzeugen, was diese Datei ist.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>What other files refer to it by, such as sales.orders. It is the same in every version.</source>
        <translation>Womit andere Dateien darauf verweisen, etwa sales.orders. In jeder Version gleich.</translation>
    </message>
    <message>
        <source>The title that people see.</source>
        <translation>Der Titel, den man sieht.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Three numbers, such as 1.2.0. Publishing raises a contract&apos;s version for you.</source>
        <translation>Drei Zahlen, etwa 1.2.0. Beim Veröffentlichen wird die Version eines Vertrags für Sie angehoben.</translation>
    </message>
    <message>
        <source>Consumers can rely on it once it is active. A draft may change freely.</source>
        <translation>Abnehmer können sich darauf verlassen, sobald es aktiv ist. Ein Entwurf darf sich frei ändern.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>The part of the business that owns it, such as sales.</source>
        <translation>Der Geschäftsbereich, dem es gehört, etwa Vertrieb.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>The company or brand that the data belongs to.</source>
        <translation>Das Unternehmen oder die Marke, der die Daten gehören.</translation>
    </message>
    <message>
        <source>Purpose and terms of use.</source>
        <translation>Zweck und Nutzungsbedingungen.</translation>
    </message>
    <message>
        <source>Support channels</source>
        <translation>Supportkanäle</translation>
    </message>
    <message>
        <source>Where consumers ask questions and report faults.</source>
        <translation>Wo Abnehmer Fragen stellen und Fehler melden.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>What one unit costs a consumer.</source>
        <translation>Was eine Einheit einen Abnehmer kostet.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Währung</translation>
    </message>
    <message>
        <source>A three-letter code.</source>
        <translation>Ein Code aus drei Buchstaben.</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>Je</translation>
    </message>
    <message>
        <source>What the amount buys, such as a gigabyte or a month.</source>
        <translation>Was man für den Betrag bekommt, etwa ein Gigabyte oder einen Monat.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Kompatibilität</translation>
    </message>
    <message>
        <source>Which changes count as breaking. Left empty, the repository decides.</source>
        <translation>Welche Änderungen als inkompatibel gelten. Bleibt es leer, entscheidet das Repository.</translation>
    </message>
    <message>
        <source>Forward: today&apos;s consumers can read tomorrow&apos;s data</source>
        <translation>Vorwärts: heutige Abnehmer können künftige Daten lesen</translation>
    </message>
    <message>
        <source>Backward: old data satisfies the new contract</source>
        <translation>Rückwärts: alte Daten erfüllen den neuen Vertrag</translation>
    </message>
    <message>
        <source>Full: both</source>
        <translation>Voll: beides</translation>
    </message>
    <message>
        <source>None: nothing is worse than risky</source>
        <translation>Keine: nichts ist schlimmer als riskant</translation>
    </message>
    <message>
        <source>Forward, against every earlier version</source>
        <translation>Vorwärts, gegen jede frühere Version</translation>
    </message>
    <message>
        <source>Backward, against every earlier version</source>
        <translation>Rückwärts, gegen jede frühere Version</translation>
    </message>
    <message>
        <source>Full, against every earlier version</source>
        <translation>Voll, gegen jede frühere Version</translation>
    </message>
    <message>
        <source>Notice period</source>
        <translation>Vorlauffrist</translation>
    </message>
    <message>
        <source>For a deprecated contract: the day from which it may be retired.</source>
        <translation>Bei einem abgekündigten Vertrag: der Tag, ab dem er stillgelegt werden darf.</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Whether events arrive in the order in which they happened.</source>
        <translation>Ob Ereignisse in der Reihenfolge ihres Auftretens ankommen.</translation>
    </message>
    <message>
        <source>All events are in order</source>
        <translation>Alle Ereignisse sind geordnet</translation>
    </message>
    <message>
        <source>Events with the same key are in order</source>
        <translation>Ereignisse mit gleichem Schlüssel sind geordnet</translation>
    </message>
    <message>
        <source>No order is promised</source>
        <translation>Keine Reihenfolge zugesagt</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Zustellung</translation>
    </message>
    <message>
        <source>Whether an event can be lost or arrive twice.</source>
        <translation>Ob ein Ereignis verloren gehen oder doppelt ankommen kann.</translation>
    </message>
    <message>
        <source>Exactly once</source>
        <translation>Genau einmal</translation>
    </message>
    <message>
        <source>At least once: repeats are possible</source>
        <translation>Mindestens einmal: Wiederholungen möglich</translation>
    </message>
    <message>
        <source>At most once: losses are possible</source>
        <translation>Höchstens einmal: Verluste möglich</translation>
    </message>
    <message>
        <source>Latest arrival</source>
        <translation>Späteste Ankunft</translation>
    </message>
    <message>
        <source>Access role</source>
        <translation>Zugriffsrolle</translation>
    </message>
    <message>
        <source>Its name in your access system.</source>
        <translation>Ihr Name in Ihrem Berechtigungssystem.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>What the role may do.</source>
        <translation>Was die Rolle darf.</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Genehmigt von</translation>
    </message>
    <message>
        <source>Who grants this role.</source>
        <translation>Wer diese Rolle vergibt.</translation>
    </message>
    <message>
        <source>Second approval by</source>
        <translation>Zweite Genehmigung von</translation>
    </message>
    <message>
        <source>Who else must agree.</source>
        <translation>Wer außerdem zustimmen muss.</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>Servicelevel</translation>
    </message>
    <message>
        <source>Promise</source>
        <translation>Zusage</translation>
    </message>
    <message>
        <source>What you commit to.</source>
        <translation>Wozu Sie sich verpflichten.</translation>
    </message>
    <message>
        <source>Freshness: the newest data is at most this old</source>
        <translation>Aktualität: so alt sind die neuesten Daten höchstens</translation>
    </message>
    <message>
        <source>Frequency: it is updated this often</source>
        <translation>Häufigkeit: so oft wird aktualisiert</translation>
    </message>
    <message>
        <source>Availability: it can be read this share of the time</source>
        <translation>Verfügbarkeit: zu diesem Anteil der Zeit lesbar</translation>
    </message>
    <message>
        <source>Retention: data is kept this long</source>
        <translation>Aufbewahrung: so lange bleiben die Daten</translation>
    </message>
    <message>
        <source>Ready by: the time of day of each delivery</source>
        <translation>Bereit bis: die Uhrzeit jeder Lieferung</translation>
    </message>
    <message>
        <source>Time to detect a fault</source>
        <translation>Zeit bis zum Erkennen eines Fehlers</translation>
    </message>
    <message>
        <source>Time to tell consumers of a fault</source>
        <translation>Zeit bis zur Meldung an die Abnehmer</translation>
    </message>
    <message>
        <source>Time to repair a fault</source>
        <translation>Zeit bis zur Behebung eines Fehlers</translation>
    </message>
    <message>
        <source>Available from this date</source>
        <translation>Verfügbar ab diesem Datum</translation>
    </message>
    <message>
        <source>Supported until this date</source>
        <translation>Unterstützt bis zu diesem Datum</translation>
    </message>
    <message>
        <source>Delivered until this date</source>
        <translation>Geliefert bis zu diesem Datum</translation>
    </message>
    <message>
        <source>A number, or a date for promises that are one.</source>
        <translation>Eine Zahl, oder ein Datum, wo die Zusage eines ist.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What the number counts.</source>
        <translation>Was die Zahl zählt.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Gemessen an</translation>
    </message>
    <message>
        <source>The date or time column by which age is judged.</source>
        <translation>Die Datums- oder Zeitspalte, nach der das Alter beurteilt wird.</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>Zweiter Wert</translation>
    </message>
    <message>
        <source>For promises that need two values.</source>
        <translation>Für Zusagen, die zwei Werte brauchen.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Why this promise matters.</source>
        <translation>Warum diese Zusage wichtig ist.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>The tool that runs the check, such as cron.</source>
        <translation>Das Werkzeug, das die Prüfung ausführt, etwa cron.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>When it runs, in that tool&apos;s notation.</source>
        <translation>Wann sie läuft, in der Schreibweise dieses Werkzeugs.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>The name of the product that delivers it. A product file says this better.</source>
        <translation>Der Name des liefernden Produkts. Eine Produktdatei sagt das besser.</translation>
    </message>
    <message>
        <source>Where the data can be read. Never write a password here.</source>
        <translation>Wo die Daten gelesen werden können. Schreiben Sie hier nie ein Passwort hin.</translation>
    </message>
    <message>
        <source>The tables, topics or files, with their columns.</source>
        <translation>Die Tabellen, Topics oder Dateien mit ihren Spalten.</translation>
    </message>
    <message>
        <source>Measured on, by default</source>
        <translation>Standardmäßig gemessen an</translation>
    </message>
    <message>
        <source>The column for service levels that name none.</source>
        <translation>Die Spalte für Servicelevel, die keine nennen.</translation>
    </message>
    <message>
        <source>How fresh and available the data is, and how long it is kept.</source>
        <translation>Wie aktuell und verfügbar die Daten sind und wie lange sie aufbewahrt werden.</translation>
    </message>
    <message>
        <source>What a consumer must be granted to read the data.</source>
        <translation>Was ein Abnehmer braucht, um die Daten zu lesen.</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>When it was first written, as 2026-01-31T09:00:00Z.</source>
        <translation>Wann es zuerst geschrieben wurde, als 2026-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The least value allowed.</source>
        <translation>Der kleinste erlaubte Wert.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The greatest value allowed.</source>
        <translation>Der größte erlaubte Wert.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Values must be greater than this.</source>
        <translation>Werte müssen größer sein als dies.</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Values must be less than this.</source>
        <translation>Werte müssen kleiner sein als dies.</translation>
    </message>
    <message>
        <source>Minimum itself is not allowed</source>
        <translation>Minimum selbst nicht erlaubt</translation>
    </message>
    <message>
        <source>Values must be greater than the minimum.</source>
        <translation>Werte müssen größer sein als das Minimum.</translation>
    </message>
    <message>
        <source>Maximum itself is not allowed</source>
        <translation>Maximum selbst nicht erlaubt</translation>
    </message>
    <message>
        <source>Values must be less than the maximum.</source>
        <translation>Werte müssen kleiner sein als das Maximum.</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>Vielfaches von</translation>
    </message>
    <message>
        <source>Values move in steps of this, such as 0.01.</source>
        <translation>Werte gehen in diesen Schritten, etwa 0,01.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>How many bits hold a value.</source>
        <translation>Wie viele Bits einen Wert fassen.</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Geschrieben als</translation>
    </message>
    <message>
        <source>The spelling in text files, such as dd.MM.yyyy.</source>
        <translation>Die Schreibweise in Textdateien, etwa dd.MM.yyyy.</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>The fewest characters allowed.</source>
        <translation>Die kleinste erlaubte Zeichenzahl.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Höchstlänge</translation>
    </message>
    <message>
        <source>The most characters allowed.</source>
        <translation>Die größte erlaubte Zeichenzahl.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>A regular expression that valid values match.</source>
        <translation>Ein regulärer Ausdruck, zu dem gültige Werte passen.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A well-known kind of text.</source>
        <translation>Eine bekannte Art von Text.</translation>
    </message>
    <message>
        <source>Has a time zone</source>
        <translation>Mit Zeitzone</translation>
    </message>
    <message>
        <source>Each value says which zone it is in.</source>
        <translation>Jeder Wert nennt seine Zone.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>The zone of values that name none, such as Europe/Berlin.</source>
        <translation>Die Zone von Werten, die keine nennen, etwa Europe/Berlin.</translation>
    </message>
    <message>
        <source>Fewest fields</source>
        <translation>Mindestzahl Felder</translation>
    </message>
    <message>
        <source>How many fields must be filled.</source>
        <translation>Wie viele Felder gefüllt sein müssen.</translation>
    </message>
    <message>
        <source>Most fields</source>
        <translation>Höchstzahl Felder</translation>
    </message>
    <message>
        <source>How many fields may be filled.</source>
        <translation>Wie viele Felder gefüllt sein dürfen.</translation>
    </message>
    <message>
        <source>Required fields</source>
        <translation>Pflichtfelder</translation>
    </message>
    <message>
        <source>The fields that are always filled.</source>
        <translation>Die Felder, die immer gefüllt sind.</translation>
    </message>
    <message>
        <source>Fewest items</source>
        <translation>Mindestzahl Einträge</translation>
    </message>
    <message>
        <source>The shortest list allowed.</source>
        <translation>Die kürzeste erlaubte Liste.</translation>
    </message>
    <message>
        <source>Most items</source>
        <translation>Höchstzahl Einträge</translation>
    </message>
    <message>
        <source>The longest list allowed.</source>
        <translation>Die längste erlaubte Liste.</translation>
    </message>
    <message>
        <source>No item twice</source>
        <translation>Kein Eintrag doppelt</translation>
    </message>
    <message>
        <source>Within one list, all items differ.</source>
        <translation>Innerhalb einer Liste sind alle Einträge verschieden.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensionen</translation>
    </message>
    <message>
        <source>How many numbers each vector has.</source>
        <translation>Wie viele Zahlen jeder Vektor hat.</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>Elementtyp</translation>
    </message>
    <message>
        <source>The type of those numbers.</source>
        <translation>Der Typ dieser Zahlen.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>How two vectors are compared.</source>
        <translation>Wie zwei Vektoren verglichen werden.</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normiert</translation>
    </message>
    <message>
        <source>Every vector has length 1.</source>
        <translation>Jeder Vektor hat die Länge 1.</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Embedding-Modell</translation>
    </message>
    <message>
        <source>The model that made the vectors.</source>
        <translation>Das Modell, das die Vektoren erzeugt hat.</translation>
    </message>
    <message>
        <source>Model version</source>
        <translation>Modellversion</translation>
    </message>
    <message>
        <source>Vectors of different versions cannot be compared.</source>
        <translation>Vektoren verschiedener Versionen sind nicht vergleichbar.</translation>
    </message>
    <message>
        <source>What every value must satisfy.</source>
        <translation>Was jeder Wert erfüllen muss.</translation>
    </message>
    <message>
        <source>What this product calls the port.</source>
        <translation>Wie dieses Produkt den Port nennt.</translation>
    </message>
    <message>
        <source>1.0.0 follows the newest version that starts with 1.</source>
        <translation>1.0.0 folgt der neuesten Version, die mit 1 beginnt.</translation>
    </message>
    <message>
        <source>Input port</source>
        <translation>Eingangsport</translation>
    </message>
    <message>
        <source>The contract that this product reads.</source>
        <translation>Der Vertrag, den dieses Produkt liest.</translation>
    </message>
    <message>
        <source>Fields used</source>
        <translation>Genutzte Felder</translation>
    </message>
    <message>
        <source>Name them, and you are warned only when one of them changes.</source>
        <translation>Nennen Sie sie, und Sie werden nur gewarnt, wenn sich eines davon ändert.</translation>
    </message>
    <message>
        <source>Why this product needs the data. The owner reads this.</source>
        <translation>Wozu dieses Produkt die Daten braucht. Die Verantwortlichen lesen das.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>The owner&apos;s answer. Left empty, it counts as approved.</source>
        <translation>Die Antwort der Verantwortlichen. Leer gilt als freigegeben.</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Beantragt</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Input contract</source>
        <translation>Eingangsvertrag</translation>
    </message>
    <message>
        <source>A contract that this output is made from.</source>
        <translation>Ein Vertrag, aus dem dieser Ausgang entsteht.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Stückliste</translation>
    </message>
    <message>
        <source>Where the list of software is kept.</source>
        <translation>Wo die Liste der Software liegt.</translation>
    </message>
    <message>
        <source>How that list is kept.</source>
        <translation>Wie diese Liste geführt wird.</translation>
    </message>
    <message>
        <source>Output port</source>
        <translation>Ausgangsport</translation>
    </message>
    <message>
        <source>The contract that this product publishes.</source>
        <translation>Der Vertrag, den dieses Produkt veröffentlicht.</translation>
    </message>
    <message>
        <source>How the data is delivered.</source>
        <translation>Wie die Daten geliefert werden.</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Entsteht aus</translation>
    </message>
    <message>
        <source>The contracts that feed this output.</source>
        <translation>Die Verträge, die diesen Ausgang speisen.</translation>
    </message>
    <message>
        <source>Bills of materials</source>
        <translation>Stücklisten</translation>
    </message>
    <message>
        <source>Lists of the software that produces it.</source>
        <translation>Listen der Software, die ihn erzeugt.</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>Verwaltungsport</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Bietet</translation>
    </message>
    <message>
        <source>What operators get from it.</source>
        <translation>Was der Betrieb davon bekommt.</translation>
    </message>
    <message>
        <source>How it is reached.</source>
        <translation>Wie er erreicht wird.</translation>
    </message>
    <message>
        <source>Its address.</source>
        <translation>Seine Adresse.</translation>
    </message>
    <message>
        <source>The topic, for a port that is one.</source>
        <translation>Das Topic, wenn der Port eines ist.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Kind of product</source>
        <translation>Art des Produkts</translation>
    </message>
    <message>
        <source>Picks its icon in the lineage.</source>
        <translation>Bestimmt sein Symbol in der Lineage.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Dashboard</translation>
    </message>
    <message>
        <source>Machine-learning model</source>
        <translation>Machine-Learning-Modell</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>The contracts that this product reads.</source>
        <translation>Die Verträge, die dieses Produkt liest.</translation>
    </message>
    <message>
        <source>The contracts that it publishes. A dashboard or report has none.</source>
        <translation>Die Verträge, die es veröffentlicht. Ein Dashboard oder Bericht hat keine.</translation>
    </message>
    <message>
        <source>Where operators watch and steer it.</source>
        <translation>Wo der Betrieb es überwacht und steuert.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Allowed values</source>
        <translation>Erlaubte Werte</translation>
    </message>
    <message>
        <source>Any other value counts as invalid.</source>
        <translation>Jeder andere Wert gilt als ungültig.</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>Gilt auch als fehlend</translation>
    </message>
    <message>
        <source>Values that stand for nothing, such as N/A.</source>
        <translation>Werte, die für nichts stehen, etwa N/A.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The columns that together must not repeat.</source>
        <translation>Die Spalten, die sich zusammen nicht wiederholen dürfen.</translation>
    </message>
    <message>
        <source>The limit that the measured number must keep.</source>
        <translation>Die Grenze, die der Messwert einhalten muss.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>Anything but</source>
        <translation>Alles außer</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Mehr als</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Fewer than</source>
        <translation>Weniger als</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Zwischen</translation>
    </message>
    <message>
        <source>Not between</source>
        <translation>Nicht zwischen</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Zählt</translation>
    </message>
    <message>
        <source>What is measured.</source>
        <translation>Was gemessen wird.</translation>
    </message>
    <message>
        <source>Empty values</source>
        <translation>Leere Werte</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>Fehlende Werte</translation>
    </message>
    <message>
        <source>Invalid values</source>
        <translation>Ungültige Werte</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Duplikate</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What is measured, as ODCS 3.0 names it.</source>
        <translation>Was gemessen wird, wie ODCS 3.0 es nennt.</translation>
    </message>
    <message>
        <source>What the measurement needs to know.</source>
        <translation>Was die Messung wissen muss.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>One SELECT that gives one number. Write {object} for the table and {property} for the column.</source>
        <translation>Ein SELECT, das eine Zahl liefert. Schreiben Sie {object} für die Tabelle und {property} für die Spalte.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>The tool that runs this rule.</source>
        <translation>Das Werkzeug, das diese Regel ausführt.</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>Umsetzung</translation>
    </message>
    <message>
        <source>The rule, as that tool wants it written.</source>
        <translation>Die Regel in der Schreibweise dieses Werkzeugs.</translation>
    </message>
    <message>
        <source>Quality rule</source>
        <translation>Qualitätsregel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>How the rule is checked.</source>
        <translation>Wie die Regel geprüft wird.</translation>
    </message>
    <message>
        <source>Built-in measurement</source>
        <translation>Eingebaute Messung</translation>
    </message>
    <message>
        <source>Another tool</source>
        <translation>Ein anderes Werkzeug</translation>
    </message>
    <message>
        <source>Whether the limit counts rows or a share of all rows.</source>
        <translation>Ob die Grenze Zeilen zählt oder einen Anteil aller Zeilen.</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>If broken</source>
        <translation>Bei Verstoß</translation>
    </message>
    <message>
        <source>A warning is reported and does not fail the run.</source>
        <translation>Eine Warnung wird gemeldet und lässt den Lauf nicht scheitern.</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Scheitern</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Warnen</translation>
    </message>
    <message>
        <source>A short title for results.</source>
        <translation>Ein kurzer Titel für Ergebnisse.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>The side of quality that results are grouped by.</source>
        <translation>Der Qualitätsaspekt, nach dem Ergebnisse gruppiert werden.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Richtigkeit</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Vollständigkeit</translation>
    </message>
    <message>
        <source>Conformity</source>
        <translation>Konformität</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Konsistenz</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Timeliness</source>
        <translation>Aktualität</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Eindeutigkeit</translation>
    </message>
    <message>
        <source>Business impact</source>
        <translation>Geschäftliche Folgen</translation>
    </message>
    <message>
        <source>What goes wrong when the rule is broken.</source>
        <translation>Was schiefgeht, wenn die Regel verletzt wird.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The kind of check, such as reconciliation.</source>
        <translation>Die Art der Prüfung, etwa reconciliation.</translation>
    </message>
    <message>
        <source>Allowed value</source>
        <translation>Erlaubter Wert</translation>
    </message>
    <message>
        <source>As it stands in the data.</source>
        <translation>Wie er in den Daten steht.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>As it is shown to people.</source>
        <translation>Wie er angezeigt wird.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>What entries are looked up by.</source>
        <translation>Wonach Einträge nachgeschlagen werden.</translation>
    </message>
    <message>
        <source>What each entry holds.</source>
        <translation>Was jeder Eintrag enthält.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>The parts of this value.</source>
        <translation>Die Teile dieses Werts.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>What each entry of the list is.</source>
        <translation>Was jeder Eintrag der Liste ist.</translation>
    </message>
    <message>
        <source>The types of its keys and values.</source>
        <translation>Die Typen ihrer Schlüssel und Werte.</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>The column in which every value must be found.</source>
        <translation>Die Spalte, in der jeder Wert vorkommen muss.</translation>
    </message>
    <message>
        <source>The standard knows only foreign keys.</source>
        <translation>Der Standard kennt nur Fremdschlüssel.</translation>
    </message>
    <message>
        <source>Name in the data</source>
        <translation>Name in den Daten</translation>
    </message>
    <message>
        <source>Fill this in if the database or file uses another name.</source>
        <translation>Ausfüllen, wenn Datenbank oder Datei einen anderen Namen verwenden.</translation>
    </message>
    <message>
        <source>Business name</source>
        <translation>Fachlicher Name</translation>
    </message>
    <message>
        <source>What people call it in conversation.</source>
        <translation>Wie man es im Gespräch nennt.</translation>
    </message>
    <message>
        <source>What must be true of the data.</source>
        <translation>Was für die Daten gelten muss.</translation>
    </message>
    <message>
        <source>The column&apos;s name. Renaming it breaks those who read it.</source>
        <translation>Der Name der Spalte. Ein Umbenennen trifft alle, die sie lesen.</translation>
    </message>
    <message>
        <source>The kind of value, whatever stores it.</source>
        <translation>Die Art des Werts, gleich wie er gespeichert ist.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Zeitpunkt</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Group of fields</source>
        <translation>Feldgruppe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vektor</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>The database&apos;s own type, such as varchar(40).</source>
        <translation>Der Typ der Datenbank, etwa varchar(40).</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>It is never empty.</source>
        <translation>Es ist nie leer.</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Eindeutig</translation>
    </message>
    <message>
        <source>No two rows have the same value.</source>
        <translation>Keine zwei Zeilen haben denselben Wert.</translation>
    </message>
    <message>
        <source>Primary key</source>
        <translation>Primärschlüssel</translation>
    </message>
    <message>
        <source>It identifies a row, alone or with the other key columns.</source>
        <translation>Bestimmt eine Zeile, allein oder mit den anderen Schlüsselspalten.</translation>
    </message>
    <message>
        <source>Position in the key</source>
        <translation>Position im Schlüssel</translation>
    </message>
    <message>
        <source>For a key of several columns: 1 for the first.</source>
        <translation>Bei einem Schlüssel aus mehreren Spalten: 1 für die erste.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifizierung</translation>
    </message>
    <message>
        <source>Personal and restricted values are masked in samples and traced downstream.</source>
        <translation>Personenbezogene und beschränkte Werte werden in Stichproben maskiert und weiterverfolgt.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Intern</translation>
    </message>
    <message>
        <source>Confidential</source>
        <translation>Vertraulich</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personenbezogen</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Beschränkt</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>The business or a regulator depends on it.</source>
        <translation>Das Geschäft oder eine Aufsicht hängt davon ab.</translation>
    </message>
    <message>
        <source>Role in analysis</source>
        <translation>Rolle in Auswertungen</translation>
    </message>
    <message>
        <source>A measure is summed; a dimension is grouped by.</source>
        <translation>Eine Kennzahl wird summiert; nach einer Dimension wird gruppiert.</translation>
    </message>
    <message>
        <source>Partition column</source>
        <translation>Partitionsspalte</translation>
    </message>
    <message>
        <source>The data is stored in parts by this column.</source>
        <translation>Die Daten sind nach dieser Spalte aufgeteilt gespeichert.</translation>
    </message>
    <message>
        <source>Position in the partition</source>
        <translation>Position in der Partition</translation>
    </message>
    <message>
        <source>With several partition columns: 1 for the first.</source>
        <translation>Bei mehreren Partitionsspalten: 1 für die erste.</translation>
    </message>
    <message>
        <source>Encrypted column</source>
        <translation>Verschlüsselte Spalte</translation>
    </message>
    <message>
        <source>The column that holds this value encrypted.</source>
        <translation>Die Spalte, die diesen Wert verschlüsselt enthält.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Typical values. Never use real personal data.</source>
        <translation>Typische Werte. Nie echte personenbezogene Daten verwenden.</translation>
    </message>
    <message>
        <source>Derived from</source>
        <translation>Abgeleitet aus</translation>
    </message>
    <message>
        <source>The columns that it is computed from. This draws the lineage.</source>
        <translation>Die Spalten, aus denen es berechnet wird. Daraus entsteht die Lineage.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>How it is computed, in SQL.</source>
        <translation>Wie es berechnet wird, in SQL.</translation>
    </message>
    <message>
        <source>Formula in words</source>
        <translation>Formel in Worten</translation>
    </message>
    <message>
        <source>How it is computed, for those who do not read SQL.</source>
        <translation>Wie es berechnet wird, für alle, die kein SQL lesen.</translation>
    </message>
    <message>
        <source>Foreign keys</source>
        <translation>Fremdschlüssel</translation>
    </message>
    <message>
        <source>Columns elsewhere that this one points to.</source>
        <translation>Spalten anderswo, auf die diese zeigt.</translation>
    </message>
    <message>
        <source>Foreign key</source>
        <translation>Fremdschlüssel</translation>
    </message>
    <message>
        <source>The columns of this table that point elsewhere.</source>
        <translation>Die Spalten dieser Tabelle, die anderswohin zeigen.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>The name of the table, topic or file.</source>
        <translation>Der Name der Tabelle, des Topics oder der Datei.</translation>
    </message>
    <message>
        <source>Always object.</source>
        <translation>Immer object.</translation>
    </message>
    <message>
        <source>What kind of thing holds the rows.</source>
        <translation>Was die Zeilen enthält.</translation>
    </message>
    <message>
        <source>One row is</source>
        <translation>Eine Zeile ist</translation>
    </message>
    <message>
        <source>What a single row stands for, such as one order.</source>
        <translation>Wofür eine einzelne Zeile steht, etwa eine Bestellung.</translation>
    </message>
    <message>
        <source>The values in each row.</source>
        <translation>Die Werte in jeder Zeile.</translation>
    </message>
    <message>
        <source>For keys of several columns. A single one is set on its column.</source>
        <translation>Für Schlüssel aus mehreren Spalten. Ein einzelner wird an seiner Spalte gesetzt.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>The machine&apos;s name, without user or password.</source>
        <translation>Der Name des Rechners, ohne Benutzer oder Passwort.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The number that the server listens on.</source>
        <translation>Die Nummer, auf der der Server lauscht.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>The database that holds the tables.</source>
        <translation>Die Datenbank mit den Tabellen.</translation>
    </message>
    <message>
        <source>The group of tables within it.</source>
        <translation>Die Gruppe von Tabellen darin.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>The first part of a table&apos;s full name.</source>
        <translation>Der erste Teil des vollen Tabellennamens.</translation>
    </message>
    <message>
        <source>Catalog address</source>
        <translation>Katalogadresse</translation>
    </message>
    <message>
        <source>Where the catalog answers.</source>
        <translation>Wo der Katalog antwortet.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namensraum</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The data file, counted from this contract&apos;s folder. It may contain * and {object}.</source>
        <translation>Die Datendatei, vom Ordner dieses Vertrags aus. Darf * und {object} enthalten.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>The full address of the data.</source>
        <translation>Die vollständige Adresse der Daten.</translation>
    </message>
    <message>
        <source>How the data is encoded.</source>
        <translation>Wie die Daten kodiert sind.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>For JSON: one record a line, or all in one list.</source>
        <translation>Für JSON: ein Datensatz je Zeile oder alle in einer Liste.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>The service&apos;s address, if it is not the usual one.</source>
        <translation>Die Adresse des Dienstes, falls nicht die übliche.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Your account with the provider.</source>
        <translation>Ihr Konto beim Anbieter.</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Warehouse</translation>
    </message>
    <message>
        <source>The warehouse that queries use.</source>
        <translation>Das Warehouse, das Abfragen nutzen.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>The cloud project that holds the data.</source>
        <translation>Das Cloud-Projekt mit den Daten.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Where the provider hosts it.</source>
        <translation>Wo der Anbieter sie hält.</translation>
    </message>
    <message>
        <source>Service name</source>
        <translation>Dienstname</translation>
    </message>
    <message>
        <source>The name under which the database is offered.</source>
        <translation>Der Name, unter dem die Datenbank angeboten wird.</translation>
    </message>
    <message>
        <source>Staging folder</source>
        <translation>Zwischenordner</translation>
    </message>
    <message>
        <source>Where query results are put.</source>
        <translation>Wo Abfrageergebnisse abgelegt werden.</translation>
    </message>
    <message>
        <source>Workgroup</source>
        <translation>Arbeitsgruppe</translation>
    </message>
    <message>
        <source>The workgroup that queries run in.</source>
        <translation>Die Arbeitsgruppe, in der Abfragen laufen.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Datenstrom</translation>
    </message>
    <message>
        <source>The name of the stream.</source>
        <translation>Der Name des Datenstroms.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>What to call it here, such as production.</source>
        <translation>Wie er hier heißen soll, etwa production.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Whether this is the real data or a copy for trying things.</source>
        <translation>Ob dies die echten Daten sind oder eine Kopie zum Ausprobieren.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The character set of its text.</source>
        <translation>Der Zeichensatz seiner Texte.</translation>
    </message>
    <message>
        <source>Roles that apply to this server alone.</source>
        <translation>Rollen, die nur für diesen Server gelten.</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 Stunden</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 Minuten</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 Sekunden</translation>
    </message>
    <message>
        <source>Git could not create the demo: %1</source>
        <translation>Git konnte die Demo nicht anlegen: %1</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder for the demo.</source>
        <translation>%1 ist nicht leer. Nennen Sie einen neuen Ordner für die Demo.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check the permissions of its folder.</source>
        <translation>%1 lässt sich nicht löschen. Prüfen Sie die Rechte des Ordners.</translation>
    </message>
    <message>
        <source>There is no branch or revision “%1”. Fetch, and check the name.</source>
        <translation>Es gibt weder Branch noch Revision „%1“. Rufen Sie ab und prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>%1 already has files in it. Choose a new or empty folder.</source>
        <translation>%1 enthält schon Dateien. Wählen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>“%1” cannot be a branch&apos;s name. Use letters, digits and hyphens, without spaces.</source>
        <translation>„%1“ kann kein Branch-Name sein. Verwenden Sie Buchstaben, Ziffern und Bindestriche, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>There is already a branch %1. Switch to it, or choose another name.</source>
        <translation>Den Branch %1 gibt es schon. Wechseln Sie dorthin oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A merge or rebase is half done in this repository. Finish or abort it with Git first.</source>
        <translation>In diesem Repository ist ein Merge oder Rebase halb fertig. Schließen oder brechen Sie ihn zuerst mit Git ab.</translation>
    </message>
    <message>
        <source>You are on no branch (detached HEAD), where a commit would get lost. Start a new branch first; your edits come along.</source>
        <translation>Sie sind auf keinem Branch (detached HEAD), ein Commit ginge verloren. Legen Sie zuerst einen Branch an; Ihre Änderungen kommen mit.</translation>
    </message>
    <message>
        <source>Git does not know who you are. Set your name and address (git config --global user.name, and user.email), then try again.</source>
        <translation>Git weiß nicht, wer Sie sind. Setzen Sie Name und Adresse (git config --global user.name und user.email) und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server did not accept your credentials. Check your user name, password or key, and your access to the repository.</source>
        <translation>Der Server hat Ihre Zugangsdaten nicht angenommen. Prüfen Sie Benutzername, Passwort oder Schlüssel und Ihren Zugriff auf das Repository.</translation>
    </message>
    <message>
        <source>There is no repository at that address. Check the address and your access.</source>
        <translation>Unter dieser Adresse gibt es kein Repository. Prüfen Sie Adresse und Zugriff.</translation>
    </message>
    <message>
        <source>The connection to the server was lost. Check the network and try again.</source>
        <translation>Die Verbindung zum Server ist abgerissen. Prüfen Sie das Netz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>You have unpublished edits in files that this would replace. Publish or discard them first.</source>
        <translation>Sie haben unveröffentlichte Änderungen in Dateien, die dies ersetzen würde. Veröffentlichen oder verwerfen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Git, or one of its hooks, refused. Do what it asks and try again.</source>
        <translation>Git oder einer seiner Hooks hat abgelehnt. Tun Sie, was verlangt wird, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Cancelled. Your work is as it was.</source>
        <translation>Abgebrochen. Ihre Arbeit ist unverändert.</translation>
    </message>
    <message>
        <source>Cannot read the Git repository: %1. If it is a partial clone, clone it in full; otherwise run git fsck.</source>
        <translation>Das Git-Repository ist nicht lesbar: %1. Ist es ein Teilklon, klonen Sie vollständig; sonst führen Sie git fsck aus.</translation>
    </message>
    <message>
        <source>The repository at %1 belongs to another user, so Git does not trust it. If you do, run: git config --global --add safe.directory %1</source>
        <translation>Das Repository in %1 gehört einem anderen Benutzer, daher traut Git ihm nicht. Wenn Sie es tun: git config --global --add safe.directory %1</translation>
    </message>
    <message>
        <source>The repository uses a Git extension that Meshwright cannot read (%1). Work in an ordinary clone of it.</source>
        <translation>Das Repository nutzt eine Git-Erweiterung, die Meshwright nicht lesen kann (%1). Arbeiten Sie in einem gewöhnlichen Klon.</translation>
    </message>
    <message>
        <source>%1 is not in a Git repository, so there is no base to compare with. Run meshwright init or git init there.</source>
        <translation>%1 liegt in keinem Git-Repository, daher fehlt eine Vergleichsbasis. Führen Sie dort meshwright init oder git init aus.</translation>
    </message>
    <message>
        <source>%1 has no version %2. It has %3.</source>
        <translation>%1 hat keine Version %2, sondern %3.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>definitiv</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>möglich</translation>
    </message>
    <message>
        <source>unaffected</source>
        <translation>nicht betroffen</translation>
    </message>
    <message>
        <source>No declared consumer</source>
        <translation>Kein deklarierter Abnehmer</translation>
    </message>
    <message>
        <source>No declared consumer is affected</source>
        <translation>Kein deklarierter Abnehmer ist betroffen</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Abnehmer</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Gewissheit</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>in a cycle</source>
        <translation>in einem Zyklus</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Name an object, or OBJECT.PROPERTY.</source>
        <translation>%1 hat kein „%2“. Nennen Sie ein Objekt oder OBJECT.PROPERTY.</translation>
    </message>
    <message>
        <source>%1 has more than one “%2”. Write OBJECT.PROPERTY.</source>
        <translation>%1 hat mehr als ein „%2“. Schreiben Sie OBJECT.PROPERTY.</translation>
    </message>
    <message>
        <source>No contract or product is called “%1”. meshwright lineage lists them.</source>
        <translation>Kein Vertrag oder Produkt heißt „%1“. meshwright lineage listet sie auf.</translation>
    </message>
    <message>
        <source>the manifest has no compiled SQL; run dbt compile</source>
        <translation>das Manifest enthält kein kompiliertes SQL; führen Sie dbt compile aus</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>berechnet</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>kopiert</translation>
    </message>
    <message>
        <source>Decides the rows, in a join, filter or grouping</source>
        <translation>Bestimmt die Zeilen, in Join, Filter oder Gruppierung</translation>
    </message>
    <message>
        <source>Table-level only: select * from a table whose columns are not all known</source>
        <translation>Nur auf Tabellenebene: select * aus einer Tabelle, deren Spalten nicht alle bekannt sind</translation>
    </message>
    <message>
        <source>Only table-level, possible lineage is known for %1: %2.</source>
        <translation>Für %1 ist nur mögliche Lineage auf Tabellenebene bekannt: %2.</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 Modelle</translation>
    </message>
    <message>
        <source>The JSON nests too deeply. Generate the file again.</source>
        <translation>Das JSON ist zu tief verschachtelt. Erzeugen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Generate the file again.</source>
        <translation>Dies ist kein gültiges JSON (%1). Erzeugen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>The file is empty. Generate it again.</source>
        <translation>Die Datei ist leer. Erzeugen Sie sie neu.</translation>
    </message>
    <message>
        <source>%1 is outside the repository and was not read. Copy it inside.</source>
        <translation>%1 liegt außerhalb des Repositorys und wurde nicht gelesen. Kopieren Sie es hinein.</translation>
    </message>
    <message>
        <source>No file matches “%1”, so its lineage is unknown. Generate the file or correct the path.</source>
        <translation>Keine Datei passt zu „%1“, die Lineage ist also unbekannt. Erzeugen Sie die Datei oder korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>The job %1 names no columns</source>
        <translation>Der Job %1 nennt keine Spalten</translation>
    </message>
    <message>
        <source>This is not an OpenLineage event: it has no “job” or “dataset”. Name a file of events.</source>
        <translation>Dies ist kein OpenLineage-Ereignis: „job“ und „dataset“ fehlen. Nennen Sie eine Datei mit Ereignissen.</translation>
    </message>
    <message>
        <source>it uses %1</source>
        <translation>es verwendet %1</translation>
    </message>
    <message>
        <source>A personal or restricted field flows into a less protected one.</source>
        <translation>Ein personenbezogenes oder beschränktes Feld fließt in ein weniger geschütztes.</translation>
    </message>
    <message>
        <source>A contract promises fresher data than its source does.</source>
        <translation>Ein Vertrag sagt aktuellere Daten zu als seine Quelle.</translation>
    </message>
    <message>
        <source>A consumer uses something deprecated.</source>
        <translation>Ein Abnehmer nutzt etwas Abgekündigtes.</translation>
    </message>
    <message>
        <source>A consumer uses a retired contract.</source>
        <translation>Ein Abnehmer nutzt einen stillgelegten Vertrag.</translation>
    </message>
    <message>
        <source>A column that is passed through unchanged has another type than its source.</source>
        <translation>Eine unverändert durchgereichte Spalte hat einen anderen Typ als ihre Quelle.</translation>
    </message>
    <message>
        <source>An active contract has no declared consumer.</source>
        <translation>Ein aktiver Vertrag hat keinen deklarierten Abnehmer.</translation>
    </message>
    <message>
        <source>A contract or product depends on itself, directly or through others.</source>
        <translation>Ein Vertrag oder Produkt hängt von sich selbst ab, direkt oder über andere.</translation>
    </message>
    <message>
        <source>A subscription expects an SLA that the contract does not promise.</source>
        <translation>Ein Abonnement erwartet ein SLA, das der Vertrag nicht zusagt.</translation>
    </message>
    <message>
        <source>A subscription waits for the owner&apos;s answer.</source>
        <translation>Ein Abonnement wartet auf die Antwort der Verantwortlichen.</translation>
    </message>
    <message>
        <source>A dependency was observed and is not declared.</source>
        <translation>Eine Abhängigkeit wurde beobachtet und ist nicht deklariert.</translation>
    </message>
    <message>
        <source>An observed dataset matches several contracts.</source>
        <translation>Ein beobachteter Datensatz passt zu mehreren Verträgen.</translation>
    </message>
    <message>
        <source>A dbt model&apos;s SQL could not be resolved to columns.</source>
        <translation>Das SQL eines dbt-Modells ließ sich nicht in Spalten auflösen.</translation>
    </message>
    <message>
        <source>A dbt manifest or OpenLineage file named in the settings is not there.</source>
        <translation>Ein in den Einstellungen genanntes dbt-Manifest oder eine OpenLineage-Datei fehlt.</translation>
    </message>
    <message>
        <source>A dbt manifest or OpenLineage file cannot be read.</source>
        <translation>Ein dbt-Manifest oder eine OpenLineage-Datei ist nicht lesbar.</translation>
    </message>
    <message>
        <source>%1 shows that %2 derives from %3, which is not declared.</source>
        <translation>%1 zeigt, dass %2 aus %3 abgeleitet ist, was nicht deklariert ist.</translation>
    </message>
    <message>
        <source>%1 depends on %2, which leads back to it.</source>
        <translation>%1 hängt von %2 ab, das dorthin zurückführt.</translation>
    </message>
    <message>
        <source>%1 has no declared consumer.</source>
        <translation>%1 hat keinen deklarierten Abnehmer.</translation>
    </message>
    <message>
        <source>%1 derives from %2, which is more protected. Classify it as strictly, unless it is anonymised.</source>
        <translation>%1 ist aus %2 abgeleitet, das stärker geschützt ist. Klassifizieren Sie es ebenso streng, sofern es nicht anonymisiert ist.</translation>
    </message>
    <message>
        <source>Classify as %1</source>
        <translation>Als %1 klassifizieren</translation>
    </message>
    <message>
        <source>%1 is %2, but its source %3 is %4. Use the same type, or give the transformation.</source>
        <translation>%1 ist %2, seine Quelle %3 aber %4. Verwenden Sie denselben Typ oder nennen Sie die Transformation.</translation>
    </message>
    <message>
        <source>%1 uses %2 %3, which is retired. Move to its successor.</source>
        <translation>%1 nutzt %2 %3, das stillgelegt ist. Steigen Sie auf den Nachfolger um.</translation>
    </message>
    <message>
        <source>%1 promises %2, but its source %3 promises only %4.</source>
        <translation>%1 sagt %2 zu, seine Quelle %3 aber nur %4.</translation>
    </message>
    <message>
        <source>%1 uses %2, which is deprecated.</source>
        <translation>%1 nutzt %2, das abgekündigt ist.</translation>
    </message>
    <message>
        <source>It may go on %1.</source>
        <translation>Es kann am %1 entfallen.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Verwenden Sie %1.</translation>
    </message>
    <message>
        <source>%1 asks to use %2 and waits for its owner&apos;s answer.</source>
        <translation>%1 möchte %2 nutzen und wartet auf die Antwort der Verantwortlichen.</translation>
    </message>
    <message>
        <source>There is already a product %1. Choose it from the list, or use another name.</source>
        <translation>Das Produkt %1 gibt es schon. Wählen Sie es aus der Liste oder nehmen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>needs %1, and %2 promises %3</source>
        <translation>braucht %1, und %2 sagt %3 zu</translation>
    </message>
    <message>
        <source>needs %1, and %2 promises none</source>
        <translation>braucht %1, und %2 sagt nichts zu</translation>
    </message>
    <message>
        <source>Declare it</source>
        <translation>Deklarieren</translation>
    </message>
    <message>
        <source>consumer</source>
        <translation>Abnehmer</translation>
    </message>
    <message>
        <source>product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>unknown source</source>
        <translation>unbekannte Quelle</translation>
    </message>
    <message>
        <source>observed, no contract</source>
        <translation>beobachtet, kein Vertrag</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Late too; states no need for freshness</source>
        <translation>Ebenfalls verspätet; nennt keinen Bedarf an Aktualität</translation>
    </message>
    <message>
        <source>Needs data within %1; it would be %2 old</source>
        <translation>Daten dürfen %1 alt sein; sie wären %2 alt</translation>
    </message>
    <message>
        <source>Still within its %1</source>
        <translation>Noch in der Frist (%1)</translation>
    </message>
    <message>
        <source>%1 is %2 and would be fed from %3</source>
        <translation>%1 ist %2 und würde aus %3 gespeist</translation>
    </message>
    <message>
        <source>Its source would be %1</source>
        <translation>Seine Quelle wäre %1</translation>
    </message>
    <message>
        <source>Loses its source</source>
        <translation>Verliert seine Quelle</translation>
    </message>
    <message>
        <source>May lose its source</source>
        <translation>Verliert womöglich seine Quelle</translation>
    </message>
    <message>
        <source>This is not a contract, because its kind is “%1”.</source>
        <translation>Dies ist kein Vertrag, denn kind ist „%1“.</translation>
    </message>
    <message>
        <source>This is not a contract: the file is empty or cannot be read.</source>
        <translation>Dies ist kein Vertrag: Die Datei ist leer oder nicht lesbar.</translation>
    </message>
    <message>
        <source>This is not a contract or product: it lacks “kind: DataContract” or “kind: DataProduct” with an “apiVersion” such as v3.1.0.</source>
        <translation>Dies ist weder Vertrag noch Produkt: Es fehlt „kind: DataContract“ oder „kind: DataProduct“ mit einer „apiVersion“ wie v3.1.0.</translation>
    </message>
    <message>
        <source>%1 has the same id and version. Give one of the two another id or version.</source>
        <translation>%1 hat dieselbe ID und Version. Geben Sie einem der beiden eine andere ID oder Version.</translation>
    </message>
    <message>
        <source>No value fits between “%1: %2” and “%3: %4”.</source>
        <translation>Kein Wert passt zwischen „%1: %2“ und „%3: %4“.</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Vertauschen</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>es ist keine Zahl</translation>
    </message>
    <message>
        <source>it is not a whole number</source>
        <translation>es ist keine ganze Zahl</translation>
    </message>
    <message>
        <source>it is neither true nor false</source>
        <translation>es ist weder true noch false</translation>
    </message>
    <message>
        <source>its length is %1</source>
        <translation>seine Länge ist %1</translation>
    </message>
    <message>
        <source>it is too low for the limit of %1</source>
        <translation>es ist zu niedrig für die Grenze %1</translation>
    </message>
    <message>
        <source>it is too high for the limit of %1</source>
        <translation>es ist zu hoch für die Grenze %1</translation>
    </message>
    <message>
        <source>it is no multiple of %1</source>
        <translation>es ist kein Vielfaches von %1</translation>
    </message>
    <message>
        <source>it does not match the pattern</source>
        <translation>es passt nicht zum Muster</translation>
    </message>
    <message>
        <source>it is not among the allowed values</source>
        <translation>es gehört nicht zu den erlaubten Werten</translation>
    </message>
    <message>
        <source>The pattern is no regular expression: %1, at character %2.</source>
        <translation>Das Muster ist kein regulärer Ausdruck: %1, bei Zeichen %2.</translation>
    </message>
    <message>
        <source>The example “%1” could not be a value of “%2”: %3.</source>
        <translation>Das Beispiel „%1“ kann kein Wert von „%2“ sein: %3.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, but is stored as %3, which holds %4 values. Change one of the two.</source>
        <translation>„%1“ hat den Typ %2, ist aber als %3 gespeichert, das Werte vom Typ %4 fasst. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>Make the type %1</source>
        <translation>Typ auf %1 setzen</translation>
    </message>
    <message>
        <source>“%1” may be %2 characters long, but %3 holds fewer.</source>
        <translation>„%1“ darf %2 Zeichen lang sein, %3 fasst aber weniger.</translation>
    </message>
    <message>
        <source>“%1” does not exist: %2 has no such column.</source>
        <translation>„%1“ gibt es nicht: %2 hat keine solche Spalte.</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Write the one that you mean in full.</source>
        <translation>„%1“ könnte %2 bedeuten. Schreiben Sie das Gemeinte vollständig aus.</translation>
    </message>
    <message>
        <source>%1 is not published in version %2, so this port follows %3.</source>
        <translation>%1 ist nicht in Version %2 veröffentlicht, daher folgt dieser Port %3.</translation>
    </message>
    <message>
        <source>Several tables have a column “%1”. Write it as table.column.</source>
        <translation>Mehrere Tabellen haben eine Spalte „%1“. Schreiben Sie tabelle.spalte.</translation>
    </message>
    <message>
        <source>The file is valid YAML or JSON.</source>
        <translation>Die Datei ist gültiges YAML oder JSON.</translation>
    </message>
    <message>
        <source>Every quote is closed.</source>
        <translation>Jedes Anführungszeichen wird geschlossen.</translation>
    </message>
    <message>
        <source>No Git conflict markers are left.</source>
        <translation>Es sind keine Git-Konfliktmarken übrig.</translation>
    </message>
    <message>
        <source>No alias refers to the value that contains it.</source>
        <translation>Kein Alias verweist auf den Wert, der ihn enthält.</translation>
    </message>
    <message>
        <source>The file stays within 32 MB, 100 levels and 1,000,000 values.</source>
        <translation>Die Datei bleibt unter 32 MB, 100 Ebenen und 1.000.000 Werten.</translation>
    </message>
    <message>
        <source>The file is Unicode text.</source>
        <translation>Die Datei ist Unicode-Text.</translation>
    </message>
    <message>
        <source>No key is written twice in one map.</source>
        <translation>Kein Schlüssel steht zweimal in einer Zuordnung.</translation>
    </message>
    <message>
        <source>The file holds one document.</source>
        <translation>Die Datei enthält ein Dokument.</translation>
    </message>
    <message>
        <source>No unquoted value starts with #, which makes it a comment.</source>
        <translation>Kein Wert ohne Anführungszeichen beginnt mit #, was ihn zum Kommentar macht.</translation>
    </message>
    <message>
        <source>The file says that it is a contract or a product.</source>
        <translation>Die Datei sagt, dass sie ein Vertrag oder Produkt ist.</translation>
    </message>
    <message>
        <source>Keys that the standard requires are there.</source>
        <translation>Die vom Standard verlangten Schlüssel sind da.</translation>
    </message>
    <message>
        <source>Only keys of the standard are used.</source>
        <translation>Nur Schlüssel des Standards werden verwendet.</translation>
    </message>
    <message>
        <source>Each value is of the kind that the standard asks for.</source>
        <translation>Jeder Wert ist von der Art, die der Standard verlangt.</translation>
    </message>
    <message>
        <source>Each value is one that the standard allows.</source>
        <translation>Jeder Wert ist vom Standard erlaubt.</translation>
    </message>
    <message>
        <source>A measured quality rule has exactly one limit.</source>
        <translation>Eine gemessene Qualitätsregel hat genau eine Grenze.</translation>
    </message>
    <message>
        <source>Nothing is newer than the version of the standard that the file declares.</source>
        <translation>Nichts ist neuer als die Version des Standards, die die Datei angibt.</translation>
    </message>
    <message>
        <source>The file is in a current format.</source>
        <translation>Die Datei hat ein aktuelles Format.</translation>
    </message>
    <message>
        <source>No key is a slip for one of the standard&apos;s, where the standard tolerates others.</source>
        <translation>Kein Schlüssel ist ein Tippfehler für einen des Standards, wo dieser andere duldet.</translation>
    </message>
    <message>
        <source>The version has three numbers.</source>
        <translation>Die Version hat drei Zahlen.</translation>
    </message>
    <message>
        <source>The version can be compared with others.</source>
        <translation>Die Version ist mit anderen vergleichbar.</translation>
    </message>
    <message>
        <source>The status is a stage of the lifecycle.</source>
        <translation>Der Status ist eine Stufe des Lebenszyklus.</translation>
    </message>
    <message>
        <source>No two files have the same id and version.</source>
        <translation>Keine zwei Dateien haben dieselbe ID und Version.</translation>
    </message>
    <message>
        <source>Tables, columns, servers and ports have names of their own.</source>
        <translation>Tabellen, Spalten, Server und Ports haben eigene Namen.</translation>
    </message>
    <message>
        <source>Stable ids are not repeated within a list.</source>
        <translation>Feste IDs wiederholen sich in einer Liste nicht.</translation>
    </message>
    <message>
        <source>No two columns have the same position in a key.</source>
        <translation>Keine zwei Spalten haben dieselbe Position in einem Schlüssel.</translation>
    </message>
    <message>
        <source>Foreign keys and quality rules name columns that exist.</source>
        <translation>Fremdschlüssel und Qualitätsregeln nennen vorhandene Spalten.</translation>
    </message>
    <message>
        <source>A foreign key has as many columns on each side.</source>
        <translation>Ein Fremdschlüssel hat auf beiden Seiten gleich viele Spalten.</translation>
    </message>
    <message>
        <source>A service level is measured on one column that exists.</source>
        <translation>Ein Servicelevel wird an einer vorhandenen Spalte gemessen.</translation>
    </message>
    <message>
        <source>No minimum is above its maximum.</source>
        <translation>Kein Minimum liegt über seinem Maximum.</translation>
    </message>
    <message>
        <source>Patterns are regular expressions.</source>
        <translation>Muster sind reguläre Ausdrücke.</translation>
    </message>
    <message>
        <source>Examples satisfy their column&apos;s own constraints.</source>
        <translation>Beispiele erfüllen die Einschränkungen ihrer Spalte.</translation>
    </message>
    <message>
        <source>Logical and physical types agree.</source>
        <translation>Logischer und physischer Typ passen zusammen.</translation>
    </message>
    <message>
        <source>Change policy, event guarantees and subscriptions have values that mean something.</source>
        <translation>Änderungsregeln, Ereignisgarantien und Abonnements haben sinnvolle Werte.</translation>
    </message>
    <message>
        <source>Dates are written year first.</source>
        <translation>Daten beginnen mit dem Jahr.</translation>
    </message>
    <message>
        <source>No password, token or key is written into the file.</source>
        <translation>In der Datei steht kein Passwort, Token oder Schlüssel.</translation>
    </message>
    <message>
        <source>What a source or foreign key names exists in that contract.</source>
        <translation>Was eine Quelle oder ein Fremdschlüssel nennt, gibt es in jenem Vertrag.</translation>
    </message>
    <message>
        <source>A reference can mean only one thing.</source>
        <translation>Ein Verweis kann nur eines bedeuten.</translation>
    </message>
    <message>
        <source>The major version that a port follows is still published.</source>
        <translation>Die Hauptversion, der ein Port folgt, ist noch veröffentlicht.</translation>
    </message>
    <message>
        <source>The fields of a subscription exist.</source>
        <translation>Die Felder eines Abonnements existieren.</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>In „%1“ ändern</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>The name “%1” is also used on line %2. Rename or remove one.</source>
        <translation>Der Name „%1“ steht auch in Zeile %2. Benennen Sie einen um oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The id “%1” is also used on line %2. Give one of them another.</source>
        <translation>Die ID „%1“ steht auch in Zeile %2. Geben Sie einem eine andere.</translation>
    </message>
    <message>
        <source>Position %1 of the key is also taken on line %2. Number the columns from 1.</source>
        <translation>Position %1 des Schlüssels ist auch in Zeile %2 belegt. Nummerieren Sie die Spalten ab 1.</translation>
    </message>
    <message>
        <source>The rule names “%1”, but “%2” has no such column.</source>
        <translation>Die Regel nennt „%1“, aber „%2“ hat keine solche Spalte.</translation>
    </message>
    <message>
        <source>The lower limit comes first.</source>
        <translation>Die untere Grenze kommt zuerst.</translation>
    </message>
    <message>
        <source>This foreign key has a different number of columns on each side. Pair them one to one.</source>
        <translation>Dieser Fremdschlüssel hat auf beiden Seiten verschieden viele Spalten. Ordnen Sie sie eins zu eins zu.</translation>
    </message>
    <message>
        <source>The service level “%1” is measured on “%2”, which this contract does not have. Choose another column.</source>
        <translation>Das Servicelevel „%1“ wird an „%2“ gemessen, das dieser Vertrag nicht hat. Wählen Sie eine andere Spalte.</translation>
    </message>
    <message>
        <source>“%1” is no length of time, so it cannot be checked. Give a number and a unit such as h or d.</source>
        <translation>„%1“ ist keine Zeitdauer und lässt sich nicht prüfen. Geben Sie eine Zahl und eine Einheit wie h oder d an.</translation>
    </message>
    <message>
        <source>The version “%1” cannot be compared or raised. Write three numbers, such as 1.0.0.</source>
        <translation>Die Version „%1“ lässt sich weder vergleichen noch anheben. Schreiben Sie drei Zahlen, etwa 1.0.0.</translation>
    </message>
    <message>
        <source>The version “%1” is read as %2. Write all three parts.</source>
        <translation>Die Version „%1“ wird als %2 gelesen. Schreiben Sie alle drei Teile.</translation>
    </message>
    <message>
        <source>The status “%1” is none of proposed, draft, active, deprecated and retired.</source>
        <translation>Der Status „%1“ ist keiner von proposed, draft, active, deprecated und retired.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>ein einzelner Wert</translation>
    </message>
    <message>
        <source>a group of keys and values</source>
        <translation>eine Gruppe von Schlüsseln und Werten</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>In Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>Make it a list</source>
        <translation>Zur Liste machen</translation>
    </message>
    <message>
        <source>“from” and “to” must both be lists, or both single columns.</source>
        <translation>„from“ und „to“ müssen beide Listen oder beide einzelne Spalten sein.</translation>
    </message>
    <message>
        <source>A map needs the types of its key and value under “map”.</source>
        <translation>Eine Zuordnung braucht die Typen von Schlüssel und Wert unter „map“.</translation>
    </message>
    <message>
        <source>Add text keys and values</source>
        <translation>Textschlüssel und -werte ergänzen</translation>
    </message>
    <message>
        <source>“%1” came with version %2 of the standard, but this file declares %3. Other tools may reject it.</source>
        <translation>„%1“ kam mit Version %2 des Standards, diese Datei gibt aber %3 an. Andere Werkzeuge könnten sie ablehnen.</translation>
    </message>
    <message>
        <source>Declare %1</source>
        <translation>%1 angeben</translation>
    </message>
    <message>
        <source>%1: “%2” is missing. %3</source>
        <translation>%1: „%2“ fehlt. %3</translation>
    </message>
    <message>
        <source>Add “%1: %2”</source>
        <translation>„%1: %2“ ergänzen</translation>
    </message>
    <message>
        <source>The standard has no “%1” here.</source>
        <translation>Der Standard kennt hier kein „%1“.</translation>
    </message>
    <message>
        <source>Since ODCS 3.1, a rule names what it measures under “metric”, not “rule”.</source>
        <translation>Seit ODCS 3.1 nennt eine Regel ihre Messung unter „metric“, nicht „rule“.</translation>
    </message>
    <message>
        <source>“%1” does not go with this type. Choose the type that it belongs to, or remove it.</source>
        <translation>„%1“ passt nicht zu diesem Typ. Wählen Sie den zugehörigen Typ oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The team&apos;s members belong under “members”.</source>
        <translation>Die Mitglieder des Teams gehören unter „members“.</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>Dorthin verschieben</translation>
    </message>
    <message>
        <source>The standard has no “%1” here. Your own keys belong under “customProperties”.</source>
        <translation>Der Standard kennt hier kein „%1“. Eigene Schlüssel gehören unter „customProperties“.</translation>
    </message>
    <message>
        <source>Make it a custom property</source>
        <translation>Zur eigenen Angabe machen</translation>
    </message>
    <message>
        <source>“%1” is empty. Give it %2, or remove it.</source>
        <translation>„%1“ ist leer. Erwartet wird %2; sonst entfernen Sie es.</translation>
    </message>
    <message>
        <source>“%1” must be %2, and YAML does not read %3 as that.</source>
        <translation>„%1“ muss %2 sein, und YAML liest %3 nicht so.</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>„%1“ muss %2 sein.</translation>
    </message>
    <message>
        <source>“%1” needs two different numbers, as in [0, 100].</source>
        <translation>„%1“ braucht zwei verschiedene Zahlen, wie [0, 100].</translation>
    </message>
    <message>
        <source>“%1” is an empty list. Add an entry, or remove it.</source>
        <translation>„%1“ ist eine leere Liste. Ergänzen Sie einen Eintrag oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>This entry is in “%1” twice.</source>
        <translation>Dieser Eintrag steht zweimal in „%1“.</translation>
    </message>
    <message>
        <source>“%1” is no reference. Write table.column, or file.yaml#/schema/table/properties/column.</source>
        <translation>„%1“ ist kein Verweis. Schreiben Sie tabelle.spalte oder datei.yaml#/schema/tabelle/properties/spalte.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Use one of: %3.</source>
        <translation>„%1“ kann nicht „%2“ sein. Verwenden Sie eines von: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. %3</source>
        <translation>„%1“ kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>“%1” cannot be as low as %2.</source>
        <translation>„%1“ kann nicht so niedrig wie %2 sein.</translation>
    </message>
    <message>
        <source>“%1” is not a date that every tool reads alike. Write it as 2026-01-31.</source>
        <translation>„%1“ ist kein Datum, das jedes Werkzeug gleich liest. Schreiben Sie es wie 2026-01-31.</translation>
    </message>
    <message>
        <source>This rule measures something but sets no limit, such as “mustBe: 0”.</source>
        <translation>Diese Regel misst etwas, setzt aber keine Grenze wie „mustBe: 0“.</translation>
    </message>
    <message>
        <source>A rule has one limit. Use “mustBeBetween”, or write one rule for each.</source>
        <translation>Eine Regel hat eine Grenze. Verwenden Sie „mustBeBetween“ oder je eine Regel.</translation>
    </message>
    <message>
        <source>This file follows %1. Its ports count for lineage, and it is edited as YAML.</source>
        <translation>Diese Datei folgt %1. Ihre Ports zählen für die Lineage, bearbeitet wird sie als YAML.</translation>
    </message>
    <message>
        <source>This file follows %1. It is checked like any other and edited as YAML; convert it to use the forms.</source>
        <translation>Diese Datei folgt %1. Sie wird wie jede andere geprüft und als YAML bearbeitet; für die Formulare konvertieren Sie sie.</translation>
    </message>
    <message>
        <source>%1 requires “%2”. Add it.</source>
        <translation>%1 verlangt „%2“. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>This file has no definition at “%1”.</source>
        <translation>Diese Datei hat keine Definition unter „%1“.</translation>
    </message>
    <message>
        <source>YAML reads %1 as a comment, so “%2” is empty. Put the value in quotes.</source>
        <translation>YAML liest %1 als Kommentar, daher ist „%2“ leer. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This looks like a password, token or key. Everyone who can read the repository can read it, also in its history. Remove it, and have it replaced.</source>
        <translation>Das sieht nach Passwort, Token oder Schlüssel aus. Wer das Repository lesen kann, liest es mit, auch im Verlauf. Entfernen Sie es und lassen Sie es ersetzen.</translation>
    </message>
    <message>
        <source>There is no folder %1. Open the folder that holds the contracts.</source>
        <translation>Den Ordner %1 gibt es nicht. Öffnen Sie den Ordner mit den Verträgen.</translation>
    </message>
    <message>
        <source>%1 holds more than 100,000 contracts. Open a part of it, or list folders under “exclude” in meshwright.yaml.</source>
        <translation>%1 enthält mehr als 100.000 Verträge. Öffnen Sie einen Teil davon oder nennen Sie Ordner unter „exclude“ in meshwright.yaml.</translation>
    </message>
    <message>
        <source>There is no test “%1”. Use is, oneOf, not, present, matches, atLeast, atMost or minLength.</source>
        <translation>Es gibt keinen Test „%1“. Verwenden Sie is, oneOf, not, present, matches, atLeast, atMost oder minLength.</translation>
    </message>
    <message>
        <source>This test has nothing to compare with. Give a value, or write {present: true}.</source>
        <translation>Dieser Test hat nichts zum Vergleichen. Geben Sie einen Wert an oder schreiben Sie {present: true}.</translation>
    </message>
    <message>
        <source>“present” takes true or false.</source>
        <translation>„present“ erwartet true oder false.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Dies ist kein regulärer Ausdruck: %1.</translation>
    </message>
    <message>
        <source>“%1” takes a number.</source>
        <translation>„%1“ erwartet eine Zahl.</translation>
    </message>
    <message>
        <source>%1 is given</source>
        <translation>%1 ist angegeben</translation>
    </message>
    <message>
        <source>%1 is not given</source>
        <translation>%1 ist nicht angegeben</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ist nicht %2</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 passt zu %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 ist mindestens %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 ist höchstens %2</translation>
    </message>
    <message>
        <source>%1 has a length of at least %2</source>
        <translation>%1 hat mindestens die Länge %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Write conditions as “attribute: value”, one a line.</source>
        <translation>Schreiben Sie Bedingungen als „attribut: wert“, eine je Zeile.</translation>
    </message>
    <message>
        <source>A %1 has no attribute “%2”. Correct it, or write customProperties.%2.</source>
        <translation>%1 hat kein Attribut „%2“. Korrigieren Sie es oder schreiben Sie customProperties.%2.</translation>
    </message>
    <message>
        <source>meshwright.yaml has a mistake.</source>
        <translation>meshwright.yaml enthält einen Fehler.</translation>
    </message>
    <message>
        <source>Every contract and product names its owner.</source>
        <translation>Jeder Vertrag und jedes Produkt nennt seine Verantwortlichen.</translation>
    </message>
    <message>
        <source>Every contract names a support channel.</source>
        <translation>Jeder Vertrag nennt einen Supportkanal.</translation>
    </message>
    <message>
        <source>A contract states its purpose and describes its columns.</source>
        <translation>Ein Vertrag nennt seinen Zweck und beschreibt seine Spalten.</translation>
    </message>
    <message>
        <source>A field that is tagged or named as personal data is classified.</source>
        <translation>Ein als personenbezogen markiertes oder benanntes Feld ist klassifiziert.</translation>
    </message>
    <message>
        <source>A contract with personal or restricted data has a retention SLA.</source>
        <translation>Ein Vertrag mit personenbezogenen oder beschränkten Daten hat ein Aufbewahrungs-SLA.</translation>
    </message>
    <message>
        <source>An active contract has a freshness SLA.</source>
        <translation>Ein aktiver Vertrag hat ein Aktualitäts-SLA.</translation>
    </message>
    <message>
        <source>Names follow the patterns under “naming”.</source>
        <translation>Namen folgen den Mustern unter „naming“.</translation>
    </message>
    <message>
        <source>A contract carries each of “requiredTags”.</source>
        <translation>Ein Vertrag trägt alle „requiredTags“.</translation>
    </message>
    <message>
        <source>The quality checks of a changed contract have run and passed.</source>
        <translation>Die Qualitätsprüfungen eines geänderten Vertrags sind gelaufen und bestanden.</translation>
    </message>
    <message>
        <source>A contract&apos;s own compatibility mode and notice period can be read.</source>
        <translation>Eigener Kompatibilitätsmodus und eigene Vorlauffrist eines Vertrags sind lesbar.</translation>
    </message>
    <message>
        <source>%1 has no owner. Name the team that answers for it.</source>
        <translation>%1 hat keine Verantwortlichen. Nennen Sie das zuständige Team.</translation>
    </message>
    <message>
        <source>%1 has no support channel. Say where consumers can ask.</source>
        <translation>%1 hat keinen Supportkanal. Geben Sie an, wo Abnehmer fragen können.</translation>
    </message>
    <message>
        <source>%1 does not state its purpose. Say what the data is for.</source>
        <translation>%1 nennt keinen Zweck. Geben Sie an, wozu die Daten dienen.</translation>
    </message>
    <message>
        <source>%1 is active and promises no freshness. Add a latency SLA.</source>
        <translation>%1 ist aktiv und sagt keine Aktualität zu. Ergänzen Sie ein latency-SLA.</translation>
    </message>
    <message>
        <source>%1 lacks the tag “%2”. Add it, as %2 or %2:value.</source>
        <translation>%1 fehlt das Schlagwort „%2“. Ergänzen Sie es, als %2 oder %2:wert.</translation>
    </message>
    <message>
        <source>%1 looks like personal data and has no classification. Classify it.</source>
        <translation>%1 sieht personenbezogen aus und ist nicht klassifiziert. Klassifizieren Sie es.</translation>
    </message>
    <message>
        <source>The columns of %1 have no descriptions. Say what they mean.</source>
        <translation>Die Spalten von %1 haben keine Beschreibung. Geben Sie an, was sie bedeuten.</translation>
    </message>
    <message>
        <source>%1.%2 has no description. Say what it means.</source>
        <translation>%1.%2 hat keine Beschreibung. Geben Sie an, was es bedeutet.</translation>
    </message>
    <message>
        <source>%1 does not follow the naming pattern %2. Rename it.</source>
        <translation>%1 folgt nicht dem Namensmuster %2. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>%1: it is required that %2.</source>
        <translation>%1: Es muss gelten: %2.</translation>
    </message>
    <message>
        <source>Expected “key: value” lines here.</source>
        <translation>Hier werden Zeilen der Form „schlüssel: wert“ erwartet.</translation>
    </message>
    <message>
        <source>There is no setting “%1” here. Use %2.</source>
        <translation>Eine Einstellung „%1“ gibt es hier nicht. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Start each entry with “- ”.</source>
        <translation>„%1“ erwartet eine Liste. Beginnen Sie jeden Eintrag mit „- “.</translation>
    </message>
    <message>
        <source>“%1” takes one value.</source>
        <translation>„%1“ erwartet einen Wert.</translation>
    </message>
    <message>
        <source>“%1” is no handle on the Git host. Write &quot;@organisation/team&quot; or an address.</source>
        <translation>„%1“ ist keine Kennung beim Git-Host. Schreiben Sie &quot;@organisation/team&quot; oder eine Adresse.</translation>
    </message>
    <message>
        <source>This Meshwright reads version 1 of the settings, not %1. Install a newer one.</source>
        <translation>Dieses Meshwright liest Version 1 der Einstellungen, nicht %1. Installieren Sie ein neueres.</translation>
    </message>
    <message>
        <source>New files can be ODCS 3.0, 3.1 or 3.2, not “%1”.</source>
        <translation>Neue Dateien können ODCS 3.0, 3.1 oder 3.2 sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>“%1” is no severity. Use %2.</source>
        <translation>„%1“ ist kein Schweregrad. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>“%1” is no rule whose severity can be set. meshwright rules lists them; those of yaml/, compat/ and review/ are fixed.</source>
        <translation>„%1“ ist keine Regel mit einstellbarem Schweregrad. meshwright rules listet sie auf; die von yaml/, compat/ und review/ sind fest.</translation>
    </message>
    <message>
        <source>Give this policy an id of letters, digits and hyphens.</source>
        <translation>Geben Sie dieser Richtlinie eine ID aus Buchstaben, Ziffern und Bindestrichen.</translation>
    </message>
    <message>
        <source>There is already a rule %1. Choose another id.</source>
        <translation>Die Regel %1 gibt es schon. Wählen Sie eine andere ID.</translation>
    </message>
    <message>
        <source>A policy is for one of: %1.</source>
        <translation>Eine Richtlinie gilt für eines von: %1.</translation>
    </message>
    <message>
        <source>This policy requires nothing. Add “require”.</source>
        <translation>Diese Richtlinie verlangt nichts. Ergänzen Sie „require“.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install it again.</source>
        <translation>%1 lässt sich nicht starten: %2. Installieren Sie es neu.</translation>
    </message>
    <message>
        <source>%1 ended before it had answered: it was killed, or it crashed. Run again; if it recurs, lower the memory limit.</source>
        <translation>%1 endete vor seiner Antwort: Es wurde beendet oder ist abgestürzt. Starten Sie erneut; senken Sie bei Wiederholung die Speichergrenze.</translation>
    </message>
    <message>
        <source>%1 was stopped at the memory limit of %2 MB. Raise the limit, or check fewer rows.</source>
        <translation>%1 wurde an der Speichergrenze von %2 MB gestoppt. Erhöhen Sie die Grenze oder prüfen Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>Der Lauf wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The run was stopped at its time limit of %1. Raise the limit, or check fewer rows.</source>
        <translation>Der Lauf wurde an seiner Zeitgrenze (%1) gestoppt. Erhöhen Sie die Grenze oder prüfen Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2. %3</source>
        <translation>Keine Verbindung zu %1: %2. %3</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached, and run again.</source>
        <translation>Prüfen Sie, ob der Server läuft und erreichbar ist, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost in mid-query: %2. %3</source>
        <translation>Die Verbindung zu %1 riss mitten in der Abfrage ab: %2. %3</translation>
    </message>
    <message>
        <source>Check the user and the password or token of your login for this server.</source>
        <translation>Prüfen Sie Benutzer und Passwort oder Token Ihrer Anmeldung für diesen Server.</translation>
    </message>
    <message>
        <source>No login is tied to this server, so no secret was sent. If you trust it, add one under Connection, or set MESHWRIGHT_DB_HOST=%1 with MESHWRIGHT_DB_USER and MESHWRIGHT_DB_PASSWORD.</source>
        <translation>An diesen Server ist keine Anmeldung gebunden, daher wurde kein Geheimnis gesendet. Wenn Sie ihm trauen, legen Sie eine unter Verbindung an, oder setzen Sie MESHWRIGHT_DB_HOST=%1 mit MESHWRIGHT_DB_USER und MESHWRIGHT_DB_PASSWORD.</translation>
    </message>
    <message>
        <source>The path %1 holds a line break. Rename it.</source>
        <translation>Der Pfad %1 enthält einen Zeilenumbruch. Benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Free some space, or set TMPDIR.</source>
        <translation>In %1 lässt sich kein Ordner anlegen. Schaffen Sie Platz oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>DuckDB ran out of its %1 MB of memory, or of space in %2. Raise the memory limit, free some space, or check fewer rows.</source>
        <translation>DuckDB gingen seine %1 MB Speicher aus, oder der Platz in %2. Erhöhen Sie die Speichergrenze, schaffen Sie Platz oder prüfen Sie weniger Zeilen.</translation>
    </message>
    <message>
        <source>Cannot read %1. Check its permissions, and the space in %2.</source>
        <translation>%1 lässt sich nicht lesen. Prüfen Sie die Rechte und den Platz in %2.</translation>
    </message>
    <message>
        <source>This reads a tidied copy of the data, which is deleted after the run.</source>
        <translation>Dies liest eine bereinigte Kopie der Daten, die nach dem Lauf gelöscht wird.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Meshwright. Delete it, or upgrade.</source>
        <translation>%1 ist beschädigt oder stammt von einem neueren Meshwright. Löschen Sie es oder aktualisieren Sie.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1). Unlock it, or give the secret in the environment.</source>
        <translation>Der Schlüsselbund des Systems ist nicht nutzbar (%1). Entsperren Sie ihn oder geben Sie das Geheimnis in der Umgebung an.</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>sie existiert nicht</translation>
    </message>
    <message>
        <source>several tables differ from it only in case</source>
        <translation>mehrere Tabellen unterscheiden sich davon nur in der Schreibung</translation>
    </message>
    <message>
        <source>The server “%1” has no host. Add one.</source>
        <translation>Der Server „%1“ hat keinen Host. Ergänzen Sie einen.</translation>
    </message>
    <message>
        <source>The contract would send the value of the environment variable %1 to “%2”, for which you have no login. Allow that if you trust the contract.</source>
        <translation>Der Vertrag würde den Wert der Umgebungsvariable %1 an „%2“ senden, wofür Sie keine Anmeldung haben. Erlauben Sie das, wenn Sie dem Vertrag trauen.</translation>
    </message>
    <message>
        <source>The table %1 cannot be read: %2. Check its name, the server&apos;s schema and your rights.</source>
        <translation>Die Tabelle %1 ist nicht lesbar: %2. Prüfen Sie ihren Namen, das Schema des Servers und Ihre Rechte.</translation>
    </message>
    <message>
        <source>The contract %1 has no data on this server, so the two cannot be joined here.</source>
        <translation>Der Vertrag %1 hat auf diesem Server keine Daten, daher lassen sich beide hier nicht verknüpfen.</translation>
    </message>
    <message>
        <source>Servers of type “%1” cannot be checked directly. Export the data as CSV, JSON, Parquet or Avro and check that file.</source>
        <translation>Server vom Typ „%1“ lassen sich nicht direkt prüfen. Exportieren Sie die Daten als CSV, JSON, Parquet oder Avro und prüfen Sie diese Datei.</translation>
    </message>
    <message>
        <source>The server does not say which SQL warehouse to use. Add the custom property httpPath to it, or give your login for %1 an ODBC data source.</source>
        <translation>Der Server nennt kein SQL-Warehouse. Ergänzen Sie dort die eigene Angabe httpPath, oder geben Sie Ihrer Anmeldung für %1 eine ODBC-Datenquelle.</translation>
    </message>
    <message>
        <source>%1 does not answer as Trino does. Check the host and port.</source>
        <translation>%1 antwortet nicht wie Trino. Prüfen Sie Host und Port.</translation>
    </message>
    <message>
        <source>Trino at %1 refused the login (HTTP %2). %3</source>
        <translation>Trino auf %1 hat die Anmeldung abgelehnt (HTTP %2). %3</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made, so nothing was sent: %2. If the server has a private certificate, name its CA file in your login.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande, daher wurde nichts gesendet: %2. Hat der Server ein privates Zertifikat, nennen Sie dessen CA-Datei in Ihrer Anmeldung.</translation>
    </message>
    <message>
        <source>Trino at %1 stopped the query: %2. Run again later.</source>
        <translation>Trino auf %1 hat die Abfrage gestoppt: %2. Starten Sie später erneut.</translation>
    </message>
    <message>
        <source>The server uses the environment variable %1, which is not set. Set it.</source>
        <translation>Der Server nutzt die Umgebungsvariable %1, die nicht gesetzt ist. Setzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 cannot be read as Avro (%2). It may be truncated or damaged: export it again.</source>
        <translation>%1 ist nicht als Avro lesbar (%2). Die Datei kann abgeschnitten oder beschädigt sein: Exportieren Sie sie neu.</translation>
    </message>
    <message>
        <source>separated by semicolons</source>
        <translation>durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>separated by tabs</source>
        <translation>durch Tabulatoren getrennt</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>durch Kommas getrennt</translation>
    </message>
    <message>
        <source>separated by %1</source>
        <translation>durch %1 getrennt</translation>
    </message>
    <message>
        <source>%1 is empty: it has not even a header row. Export it again.</source>
        <translation>%1 ist leer und hat nicht einmal eine Kopfzeile. Exportieren Sie neu.</translation>
    </message>
    <message>
        <source>%1 has no header row, or one with a quote that is never closed. Export it again.</source>
        <translation>%1 hat keine Kopfzeile, oder eine mit nie geschlossenem Anführungszeichen. Exportieren Sie neu.</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>The first is line %1 of %2: the header has %3 cells and that row %4.</source>
        <translation>Die erste ist Zeile %1 von %2: Die Kopfzeile hat %3 Zellen, jene Zeile %4.</translation>
    </message>
    <message>
        <source>Cannot write a working copy of %1: %2. Free some space, or set TMPDIR.</source>
        <translation>Eine Arbeitskopie von %1 lässt sich nicht schreiben: %2. Schaffen Sie Platz oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>In %1, a quote opened in the row on line %2 is never closed. Close it, or export the file again.</source>
        <translation>In %1 wird ein in Zeile %2 geöffnetes Anführungszeichen nie geschlossen. Schließen Sie es oder exportieren Sie neu.</translation>
    </message>
    <message>
        <source>empty rows left out: %1</source>
        <translation>ausgelassene Leerzeilen: %1</translation>
    </message>
    <message>
        <source>The Delta log lacks version %1, so the live files are unknown. Copy the whole _delta_log folder.</source>
        <translation>Dem Delta-Log fehlt Version %1, daher sind die gültigen Dateien unbekannt. Kopieren Sie den ganzen Ordner _delta_log.</translation>
    </message>
    <message>
        <source>The Delta log has no protocol or no schema. Copy the whole _delta_log folder.</source>
        <translation>Das Delta-Log hat kein Protokoll oder kein Schema. Kopieren Sie den ganzen Ordner _delta_log.</translation>
    </message>
    <message>
        <source>The Delta table uses features that are not supported here: %1. Check it through Trino or Databricks, or export it as Parquet.</source>
        <translation>Die Delta-Tabelle nutzt hier nicht unterstützte Funktionen: %1. Prüfen Sie sie über Trino oder Databricks, oder exportieren Sie sie als Parquet.</translation>
    </message>
    <message>
        <source>The Delta log names %1, which is not there. Copy the whole table.</source>
        <translation>Das Delta-Log nennt %1, das fehlt. Kopieren Sie die ganze Tabelle.</translation>
    </message>
    <message>
        <source>%1 has no _delta_log folder, so it is no Delta table. Correct the path or the format.</source>
        <translation>%1 hat keinen Ordner _delta_log und ist daher keine Delta-Tabelle. Korrigieren Sie Pfad oder Format.</translation>
    </message>
    <message>
        <source>The Delta log is damaged (%1). Copy the table again.</source>
        <translation>Das Delta-Log ist beschädigt (%1). Kopieren Sie die Tabelle neu.</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 ist leer. Exportieren Sie neu.</translation>
    </message>
    <message>
        <source>The JSON holds values that are not objects. Write a list of objects, or one object a line.</source>
        <translation>Das JSON enthält Werte, die keine Objekte sind. Schreiben Sie eine Liste von Objekten oder ein Objekt je Zeile.</translation>
    </message>
    <message>
        <source>records under “%1”</source>
        <translation>Datensätze unter „%1“</translation>
    </message>
    <message>
        <source>The JSON has no fields. Export it again.</source>
        <translation>Das JSON hat keine Felder. Exportieren Sie neu.</translation>
    </message>
    <message>
        <source>There is no local data for “%1”. Give a file for it, or add a local server.</source>
        <translation>Für „%1“ gibt es keine lokalen Daten. Geben Sie eine Datei an oder ergänzen Sie einen lokalen Server.</translation>
    </message>
    <message>
        <source>The server “%1” has no path. Add one.</source>
        <translation>Der Server „%1“ hat keinen Pfad. Ergänzen Sie einen.</translation>
    </message>
    <message>
        <source>No file was found at %1. Correct the path, or give a data file.</source>
        <translation>Unter %1 wurde keine Datei gefunden. Korrigieren Sie den Pfad oder geben Sie eine Datendatei an.</translation>
    </message>
    <message>
        <source>%1 holds files of different formats, such as %2 and %3. Narrow the path.</source>
        <translation>%1 enthält Dateien verschiedener Formate, etwa %2 und %3. Grenzen Sie den Pfad ein.</translation>
    </message>
    <message>
        <source>The format “%1” cannot be read. Export the data as CSV, JSON, Parquet or Avro.</source>
        <translation>Das Format „%1“ ist nicht lesbar. Exportieren Sie die Daten als CSV, JSON, Parquet oder Avro.</translation>
    </message>
    <message>
        <source>The contract reads %1, which is outside the repository. Allow that folder if you trust the contract.</source>
        <translation>Der Vertrag liest %1 außerhalb des Repositorys. Erlauben Sie diesen Ordner, wenn Sie dem Vertrag trauen.</translation>
    </message>
    <message>
        <source>partitioned by %1</source>
        <translation>partitioniert nach %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>%1 lässt sich nicht lesen: %2. Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>%1 is not a Parquet file, or is encrypted. Check its format.</source>
        <translation>%1 ist keine Parquet-Datei oder ist verschlüsselt. Prüfen Sie das Format.</translation>
    </message>
    <message>
        <source>%1 is truncated: the end of the Parquet file is missing. Copy or export it again.</source>
        <translation>%1 ist abgeschnitten: Das Ende der Parquet-Datei fehlt. Kopieren oder exportieren Sie sie neu.</translation>
    </message>
    <message>
        <source>The path matches several DuckDB files. Name one.</source>
        <translation>Der Pfad passt zu mehreren DuckDB-Dateien. Nennen Sie eine.</translation>
    </message>
    <message>
        <source>%1 has no table “%2”; it has: %3. Correct the object&apos;s physical name.</source>
        <translation>%1 hat keine Tabelle „%2“, sondern: %3. Korrigieren Sie den physischen Namen des Objekts.</translation>
    </message>
    <message>
        <source>DuckDB table %1</source>
        <translation>DuckDB-Tabelle %1</translation>
    </message>
    <message>
        <source>Cannot read %1. Check its permissions.</source>
        <translation>%1 lässt sich nicht lesen. Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>%1 is not a text file, nor Parquet, Avro or DuckDB. Export it in one of these formats.</source>
        <translation>%1 ist weder Textdatei noch Parquet, Avro oder DuckDB. Exportieren Sie in eines dieser Formate.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. Copy or export it again.</source>
        <translation>%1 ist abgeschnitten oder beschädigt. Kopieren oder exportieren Sie neu.</translation>
    </message>
    <message>
        <source>UTF-8 with a byte-order mark</source>
        <translation>UTF-8 mit Byte Order Mark</translation>
    </message>
    <message>
        <source>The column is stored as %1, so its values cannot be taken as %2.</source>
        <translation>Die Spalte ist als %1 gespeichert, ihre Werte können daher nicht als %2 gelten.</translation>
    </message>
    <message>
        <source>Its parent is stored as %1, which cannot be looked into this way.</source>
        <translation>Das übergeordnete Feld ist als %1 gespeichert, in das sich so nicht hineinsehen lässt.</translation>
    </message>
    <message>
        <source>The data has no field “%1”.</source>
        <translation>Die Daten haben kein Feld „%1“.</translation>
    </message>
    <message>
        <source>The data has several columns named “%1”. Rename all but one.</source>
        <translation>Die Daten haben mehrere Spalten namens „%1“. Benennen Sie alle bis auf eine um.</translation>
    </message>
    <message>
        <source>The data has no column “%1”.</source>
        <translation>Die Daten haben keine Spalte „%1“.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 hat keine Spalte „%2“.</translation>
    </message>
    <message>
        <source>Not checked, because “%1” was not found in the data.</source>
        <translation>Nicht geprüft, weil „%1“ in den Daten fehlt.</translation>
    </message>
    <message>
        <source>“%1” has no property “%2”. Correct the name in the rule.</source>
        <translation>„%1“ hat kein Feld „%2“. Korrigieren Sie den Namen in der Regel.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>no offending rows</source>
        <translation>keine fehlerhaften Zeilen</translation>
    </message>
    <message>
        <source>No row breaks this.</source>
        <translation>Keine Zeile verletzt dies.</translation>
    </message>
    <message>
        <source>Broken in %1 of %2 rows. Expected: %3.</source>
        <translation>Verletzt in %1 von %2 Zeilen. Erwartet: %3.</translation>
    </message>
    <message>
        <source>Measured %1; expected %2.</source>
        <translation>Gemessen: %1; erwartet: %2.</translation>
    </message>
    <message>
        <source>That is exactly on a bound: the standard excludes the bounds, and other tools include them. Use mustBeGreaterOrEqualTo and mustBeLessOrEqualTo to include them.</source>
        <translation>Das liegt genau auf einer Grenze: Der Standard schließt die Grenzen aus, andere Werkzeuge ein. Mit mustBeGreaterOrEqualTo und mustBeLessOrEqualTo schließen Sie sie ein.</translation>
    </message>
    <message>
        <source>The parts of this key lie in different lists.</source>
        <translation>Die Teile dieses Schlüssels liegen in verschiedenen Listen.</translation>
    </message>
    <message>
        <source>“%1” could be several columns. Write it as contract.object.property.</source>
        <translation>„%1“ könnte mehrere Spalten meinen. Schreiben Sie vertrag.objekt.feld.</translation>
    </message>
    <message>
        <source>“%1” is no column of %2. Correct the relationship.</source>
        <translation>„%1“ ist keine Spalte von %2. Korrigieren Sie die Beziehung.</translation>
    </message>
    <message>
        <source>The data that it refers to is not at hand. %1</source>
        <translation>Die Daten, auf die verwiesen wird, liegen nicht vor. %1</translation>
    </message>
    <message>
        <source>The two sides of the relationship have different numbers of columns. Correct it.</source>
        <translation>Die beiden Seiten der Beziehung haben verschieden viele Spalten. Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>The relationship leads to columns of several objects. Write one for each.</source>
        <translation>Die Beziehung führt zu Spalten mehrerer Objekte. Schreiben Sie je eine.</translation>
    </message>
    <message>
        <source>found in %1</source>
        <translation>vorhanden in %1</translation>
    </message>
    <message>
        <source>%1 unique and never NULL</source>
        <translation>%1 eindeutig und nie NULL</translation>
    </message>
    <message>
        <source>no value twice</source>
        <translation>kein Wert doppelt</translation>
    </message>
    <message>
        <source>The pattern takes too long on some values. Simplify its nested repetitions.</source>
        <translation>Das Muster braucht bei manchen Werten zu lange. Vereinfachen Sie seine verschachtelten Wiederholungen.</translation>
    </message>
    <message>
        <source>Cannot write a working file: %1. Free some space, or set TMPDIR.</source>
        <translation>Eine Arbeitsdatei lässt sich nicht schreiben: %1. Schaffen Sie Platz oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>The pattern %1 is no regular expression: %2. Correct it.</source>
        <translation>Das Muster %1 ist kein regulärer Ausdruck: %2. Korrigieren Sie es.</translation>
    </message>
    <message>
        <source>The query gave something that is neither a number nor true or false. Make it give one of these.</source>
        <translation>Die Abfrage lieferte weder eine Zahl noch true oder false. Lassen Sie sie eines davon liefern.</translation>
    </message>
    <message>
        <source>The query gave no row. Make it give exactly one value.</source>
        <translation>Die Abfrage lieferte keine Zeile. Lassen Sie sie genau einen Wert liefern.</translation>
    </message>
    <message>
        <source>The query gave several rows or columns. Make it give exactly one value.</source>
        <translation>Die Abfrage lieferte mehrere Zeilen oder Spalten. Lassen Sie sie genau einen Wert liefern.</translation>
    </message>
    <message>
        <source>Rows fit the header</source>
        <translation>Zeilen passen zur Kopfzeile</translation>
    </message>
    <message>
        <source>as many cells as the header</source>
        <translation>so viele Zellen wie die Kopfzeile</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Looking at how %1 spells its values</source>
        <translation>Schreibweise der Werte in %1 wird untersucht</translation>
    </message>
    <message>
        <source>Checking %1: %2</source>
        <translation>%1 wird geprüft: %2</translation>
    </message>
    <message>
        <source>A reconciliation has no setting “%1”. Use: %2.</source>
        <translation>Ein Abgleich hat keine Einstellung „%1“. Verwenden Sie: %2.</translation>
    </message>
    <message>
        <source>“%1” is no measure. Write rowCount, sum(property) or distinct(property).</source>
        <translation>„%1“ ist keine Kennzahl. Schreiben Sie rowCount, sum(feld) oder distinct(feld).</translation>
    </message>
    <message>
        <source>The reconciliation has no measures. Write rowCount, sum(property) or distinct(property).</source>
        <translation>Der Abgleich hat keine Kennzahlen. Schreiben Sie rowCount, sum(feld) oder distinct(feld).</translation>
    </message>
    <message>
        <source>“%1” is no grouping. Write a property, or day(property).</source>
        <translation>„%1“ ist keine Gruppierung. Schreiben Sie ein Feld oder day(feld).</translation>
    </message>
    <message>
        <source>“%1” is no tolerance. Write a number, or a percentage such as 0.5%.</source>
        <translation>„%1“ ist keine Toleranz. Schreiben Sie eine Zahl oder einen Prozentsatz wie 0.5%.</translation>
    </message>
    <message>
        <source>“%1” lies in a list. Compare a property that each row has once.</source>
        <translation>„%1“ liegt in einer Liste. Vergleichen Sie ein Feld, das jede Zeile einmal hat.</translation>
    </message>
    <message>
        <source>“%1” cannot be summed. Declare it as integer or number.</source>
        <translation>„%1“ lässt sich nicht summieren. Deklarieren Sie es als integer oder number.</translation>
    </message>
    <message>
        <source>There are more than %1 groups. Group more coarsely.</source>
        <translation>Es gibt mehr als %1 Gruppen. Gruppieren Sie gröber.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>differing: %1 of %2</source>
        <translation>abweichend: %1 von %2</translation>
    </message>
    <message>
        <source>%1 and %2 agree.</source>
        <translation>%1 und %2 stimmen überein.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3 of %4 comparisons. The first is %5 for %6: %7 against %8.</source>
        <translation>%1 und %2 weichen in %3 von %4 Vergleichen ab. Der erste ist %5 für %6: %7 gegenüber %8.</translation>
    </message>
    <message>
        <source>The repository has no contract “%1”. Correct the reconciliation.</source>
        <translation>Das Repository hat keinen Vertrag „%1“. Korrigieren Sie den Abgleich.</translation>
    </message>
    <message>
        <source>%1 has no object “%2”. Name one in the reconciliation&apos;s `object`.</source>
        <translation>%1 hat kein Objekt „%2“. Nennen Sie eines unter `object` des Abgleichs.</translation>
    </message>
    <message>
        <source>The reconciliation names nothing to compare with. Give it a `server` or a `contract`.</source>
        <translation>Der Abgleich nennt nichts zum Vergleichen. Geben Sie ihm `server` oder `contract`.</translation>
    </message>
    <message>
        <source>the given file</source>
        <translation>die angegebene Datei</translation>
    </message>
    <message>
        <source>This server is the one that the rule compares with. Run the checks on the other.</source>
        <translation>Mit diesem Server vergleicht die Regel. Führen Sie die Prüfungen auf dem anderen aus.</translation>
    </message>
    <message>
        <source>It compares with the remote server “%1”, which is contacted only when a run names its server.</source>
        <translation>Sie vergleicht mit dem entfernten Server „%1“, der nur kontaktiert wird, wenn ein Lauf seinen Server nennt.</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>höchstens %1 neben %2</translation>
    </message>
    <message>
        <source>%1 could not be measured. %2</source>
        <translation>%1 ließ sich nicht messen. %2</translation>
    </message>
    <message>
        <source>The rule names no column. Move it to a property, or list `properties` in its arguments.</source>
        <translation>Die Regel nennt keine Spalte. Verschieben Sie sie zu einem Feld oder nennen Sie `properties` in ihren Argumenten.</translation>
    </message>
    <message>
        <source>The rule does not say what is valid. Give it `validValues` or `pattern` in its arguments.</source>
        <translation>Die Regel sagt nicht, was gültig ist. Geben Sie `validValues` oder `pattern` in ihren Argumenten an.</translation>
    </message>
    <message>
        <source>The rule has no limit. Add one, such as mustBe.</source>
        <translation>Die Regel hat keine Grenze. Ergänzen Sie eine, etwa mustBe.</translation>
    </message>
    <message>
        <source>The query gave NULL. Make it give a number, for instance with coalesce.</source>
        <translation>Die Abfrage lieferte NULL. Lassen Sie sie eine Zahl liefern, etwa mit coalesce.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>“%1” is no metric of the standard&apos;s library. Write the rule in SQL.</source>
        <translation>„%1“ ist keine Metrik aus der Bibliothek des Standards. Schreiben Sie die Regel in SQL.</translation>
    </message>
    <message>
        <source>%1 outside %2</source>
        <translation>%1 außerhalb von %2</translation>
    </message>
    <message>
        <source>%1 not matching %2</source>
        <translation>%1, die nicht zu %2 passen</translation>
    </message>
    <message>
        <source>The SQL was refused: it reads “%1”, which is no object of this contract. Write {object} for the data under test.</source>
        <translation>Das SQL wurde abgelehnt: Es liest „%1“, das kein Objekt dieses Vertrags ist. Schreiben Sie {object} für die geprüften Daten.</translation>
    </message>
    <message>
        <source>Reconciliation</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>SQL rule</source>
        <translation>SQL-Regel</translation>
    </message>
    <message>
        <source>Rule in words</source>
        <translation>Regel in Worten</translation>
    </message>
    <message>
        <source>Custom rule</source>
        <translation>Eigene Regel</translation>
    </message>
    <message>
        <source>Null values</source>
        <translation>Nullwerte</translation>
    </message>
    <message>
        <source>Duplicate values</source>
        <translation>Doppelte Werte</translation>
    </message>
    <message>
        <source>Row count</source>
        <translation>Zeilenzahl</translation>
    </message>
    <message>
        <source>Library rule</source>
        <translation>Bibliotheksregel</translation>
    </message>
    <message>
        <source>A rule in words is for people to check.</source>
        <translation>Eine Regel in Worten prüfen Menschen.</translation>
    </message>
    <message>
        <source>This rule is for another engine: %1.</source>
        <translation>Diese Regel ist für eine andere Engine: %1.</translation>
    </message>
    <message>
        <source>The format “%1” is not known. Add a pattern that says what it means.</source>
        <translation>Das Format „%1“ ist unbekannt. Ergänzen Sie ein Muster, das es beschreibt.</translation>
    </message>
    <message>
        <source>The format “%1” is not known. Use one such as i32, u64 or f64.</source>
        <translation>Das Format „%1“ ist unbekannt. Verwenden Sie etwa i32, u64 oder f64.</translation>
    </message>
    <message>
        <source>Has a value</source>
        <translation>Hat einen Wert</translation>
    </message>
    <message>
        <source>no NULL</source>
        <translation>kein NULL</translation>
    </message>
    <message>
        <source>Column is present</source>
        <translation>Spalte ist vorhanden</translation>
    </message>
    <message>
        <source>a column “%1”</source>
        <translation>eine Spalte „%1“</translation>
    </message>
    <message>
        <source>present</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>The data has this column.</source>
        <translation>Die Daten haben diese Spalte.</translation>
    </message>
    <message>
        <source>It is stored as %1.</source>
        <translation>Sie ist als %1 gespeichert.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet&apos;s serial number: format the column as dates and export it again.</source>
        <translation>„%1“ sieht nach der Seriennummer einer Tabellenkalkulation aus: Formatieren Sie die Spalte als Datum und exportieren Sie neu.</translation>
    </message>
    <message>
        <source>One of them holds “%1”.</source>
        <translation>Eine davon enthält „%1“.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>Shortest length</source>
        <translation>Mindestlänge</translation>
    </message>
    <message>
        <source>Longest length</source>
        <translation>Höchstlänge</translation>
    </message>
    <message>
        <source>matches %1</source>
        <translation>passt zu %1</translation>
    </message>
    <message>
        <source>The limit “%1” is no %2. Correct it.</source>
        <translation>Die Grenze „%1“ ist nicht vom Typ %2. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Vielfaches</translation>
    </message>
    <message>
        <source>a multiple of %1</source>
        <translation>ein Vielfaches von %1</translation>
    </message>
    <message>
        <source>multipleOf must be greater than zero. Correct it.</source>
        <translation>multipleOf muss größer als null sein. Korrigieren Sie es.</translation>
    </message>
    <message>
        <source>fits %1</source>
        <translation>passt in %1</translation>
    </message>
    <message>
        <source>with a time zone</source>
        <translation>mit Zeitzone</translation>
    </message>
    <message>
        <source>without a time zone</source>
        <translation>ohne Zeitzone</translation>
    </message>
    <message>
        <source>Items are unique</source>
        <translation>Einträge sind eindeutig</translation>
    </message>
    <message>
        <source>no item twice</source>
        <translation>kein Eintrag doppelt</translation>
    </message>
    <message>
        <source>Fewest properties</source>
        <translation>Mindestzahl Felder</translation>
    </message>
    <message>
        <source>Most properties</source>
        <translation>Höchstzahl Felder</translation>
    </message>
    <message>
        <source>Required properties</source>
        <translation>Pflichtfelder</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>hat %1</translation>
    </message>
    <message>
        <source>The contract has no object “%1”. Choose one of: %2.</source>
        <translation>Der Vertrag hat kein Objekt „%1“. Wählen Sie eines von: %2.</translation>
    </message>
    <message>
        <source>Freshness</source>
        <translation>Aktualität</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>“%1” is no duration. Give a value and a unit, such as 4 and h.</source>
        <translation>„%1“ ist keine Dauer. Geben Sie Wert und Einheit an, etwa 4 und h.</translation>
    </message>
    <message>
        <source>“%1” holds no dates or timestamps. Name another element in the SLA.</source>
        <translation>„%1“ enthält weder Datum noch Zeitpunkt. Nennen Sie im SLA ein anderes Element.</translation>
    </message>
    <message>
        <source>newest at most %1 old</source>
        <translation>neueste höchstens %1 alt</translation>
    </message>
    <message>
        <source>oldest at most %1 old</source>
        <translation>älteste höchstens %1 alt</translation>
    </message>
    <message>
        <source>no times</source>
        <translation>keine Zeiten</translation>
    </message>
    <message>
        <source>No row has a time in this column.</source>
        <translation>Keine Zeile hat in dieser Spalte eine Zeit.</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>%1 voraus</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>%1 alt</translation>
    </message>
    <message>
        <source>The newest row is %1; the SLA allows %2.</source>
        <translation>Die neueste Zeile ist %1; das SLA erlaubt %2.</translation>
    </message>
    <message>
        <source>The oldest row is %1; the SLA keeps %2.</source>
        <translation>Die älteste Zeile ist %1; das SLA bewahrt %2 auf.</translation>
    </message>
    <message>
        <source>The newest row is dated %1 of now, so it tells nothing about freshness.</source>
        <translation>Die neueste Zeile ist der Gegenwart %1 und sagt daher nichts über die Aktualität.</translation>
    </message>
    <message>
        <source>The SLA names no column to measure. Set its element to a timestamp column.</source>
        <translation>Das SLA nennt keine Spalte zum Messen. Setzen Sie sein Element auf eine Zeitspalte.</translation>
    </message>
    <message>
        <source>This SLA cannot be measured on the data.</source>
        <translation>Dieses SLA lässt sich nicht an den Daten messen.</translation>
    </message>
    <message>
        <source>The contract has no “%1”. Correct the SLA&apos;s element.</source>
        <translation>Der Vertrag hat kein „%1“. Korrigieren Sie das Element des SLA.</translation>
    </message>
    <message>
        <source>true and false as %1 and %2</source>
        <translation>wahr und falsch als %1 und %2</translation>
    </message>
    <message>
        <source>dates like %1</source>
        <translation>Datum wie %1</translation>
    </message>
    <message>
        <source>numbers like 1,234.5</source>
        <translation>Zahlen wie 1,234.5</translation>
    </message>
    <message>
        <source>numbers like 1 234.5</source>
        <translation>Zahlen wie 1 234.5</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>Dezimalkommas</translation>
    </message>
    <message>
        <source>The format “%1” holds “%2”, which is not known. Write it like yyyy-MM-dd HH:mm:ss.</source>
        <translation>Das Format „%1“ enthält das unbekannte „%2“. Schreiben Sie es wie yyyy-MM-dd HH:mm:ss.</translation>
    </message>
    <message>
        <source>times like 1:30 PM</source>
        <translation>Zeiten wie 1:30 PM</translation>
    </message>
    <message>
        <source>“%1” is no time zone. Write a name such as Europe/Berlin.</source>
        <translation>„%1“ ist keine Zeitzone. Schreiben Sie einen Namen wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>The numbers in “%1”, such as %2, are ambiguous: the comma may mark decimals or thousands. Export them without thousands marks.</source>
        <translation>Die Zahlen in „%1“, etwa %2, sind mehrdeutig: Das Komma kann Dezimal- oder Tausenderzeichen sein. Exportieren Sie sie ohne Tausenderzeichen.</translation>
    </message>
    <message>
        <source>The dates in “%1”, such as %2, are ambiguous: day or month may come first. Give the property a format (dd/MM/yyyy or MM/dd/yyyy), or choose the date order for this run.</source>
        <translation>Die Datumswerte in „%1“, etwa %2, sind mehrdeutig: Tag oder Monat kann zuerst stehen. Geben Sie dem Feld ein Format (dd/MM/yyyy oder MM/dd/yyyy) oder wählen Sie die Reihenfolge für diesen Lauf.</translation>
    </message>
    <message>
        <source>Less than %1% NULL</source>
        <translation>Weniger als %1 % NULL</translation>
    </message>
    <message>
        <source>Only these values: %1</source>
        <translation>Nur diese Werte: %1</translation>
    </message>
    <message>
        <source>At most %1 characters</source>
        <translation>Höchstens %1 Zeichen</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Mindestens %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Höchstens %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Gewarnt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Verfehlt</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>“%1” is in the data but not in the contract.</source>
        <translation>„%1“ steht in den Daten, aber nicht im Vertrag.</translation>
    </message>
    <message>
        <source>“%1” is stored as %2, but declared as %3.</source>
        <translation>„%1“ ist als %2 gespeichert, aber als %3 deklariert.</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 bestanden</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 gewarnt</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 verfehlt</translation>
    </message>
    <message>
        <source>%1 could not run</source>
        <translation>%1 nicht ausführbar</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 übersprungen</translation>
    </message>
    <message>
        <source>no check ran</source>
        <translation>keine Prüfung lief</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1: %2. %3</translation>
    </message>
    <message>
        <source>Declare as %1</source>
        <translation>Als %1 deklarieren</translation>
    </message>
    <message>
        <source>Add to the contract</source>
        <translation>In den Vertrag aufnehmen</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space or choose another folder.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Schaffen Sie Platz oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Rows cannot be sorted into valid and rejected until this is cured. %1: %2</source>
        <translation>Zeilen lassen sich erst in gültig und abgewiesen teilen, wenn dies behoben ist. %1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is the data under test. Choose another folder.</source>
        <translation>%1 sind die geprüften Daten. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Rows stay on their server. Export them to a file and quarantine that.</source>
        <translation>Zeilen bleiben auf ihrem Server. Exportieren Sie sie in eine Datei und sondern Sie dort aus.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>No check matches the filter. Widen it.</source>
        <translation>Keine Prüfung passt zum Filter. Erweitern Sie ihn.</translation>
    </message>
    <message>
        <source>The contract has no schema, so there is nothing to check. Add an object.</source>
        <translation>Der Vertrag hat kein Schema, es gibt also nichts zu prüfen. Ergänzen Sie ein Objekt.</translation>
    </message>
    <message>
        <source>Not in this script: %1. %2</source>
        <translation>Nicht in diesem Skript: %1. %2</translation>
    </message>
    <message>
        <source>Checks of %1 %2 for %3. Times are in UTC.</source>
        <translation>Prüfungen von %1 %2 für %3. Zeiten in UTC.</translation>
    </message>
    <message>
        <source>Connected to %1, and can read: %2.</source>
        <translation>Mit %1 verbunden; lesbar: %2.</translation>
    </message>
    <message>
        <source>The contract has no server “%1”, nor any other. Add one, or give a data file.</source>
        <translation>Der Vertrag hat keinen Server „%1“ und auch sonst keinen. Ergänzen Sie einen oder geben Sie eine Datendatei an.</translation>
    </message>
    <message>
        <source>The contract has no server “%1”. Choose one of: %2.</source>
        <translation>Der Vertrag hat keinen Server „%1“. Wählen Sie einen von: %2.</translation>
    </message>
    <message>
        <source>The contract names no server. Add one, or give a data file.</source>
        <translation>Der Vertrag nennt keinen Server. Ergänzen Sie einen oder geben Sie eine Datendatei an.</translation>
    </message>
    <message>
        <source>The contract has no local server. Choose one of its servers (%1), or give a data file.</source>
        <translation>Der Vertrag hat keinen lokalen Server. Wählen Sie einen seiner Server (%1) oder geben Sie eine Datendatei an.</translation>
    </message>
    <message>
        <source>This engine cannot check this. Export the data to a file and check that.</source>
        <translation>Diese Engine kann das nicht prüfen. Exportieren Sie die Daten in eine Datei und prüfen Sie diese.</translation>
    </message>
    <message>
        <source>The regular expressions of %1 cannot run this pattern. Export the data to a file and check that.</source>
        <translation>Die regulären Ausdrücke von %1 können dieses Muster nicht ausführen. Exportieren Sie die Daten in eine Datei und prüfen Sie diese.</translation>
    </message>
    <message>
        <source>A limit is not a finite number. Write a number.</source>
        <translation>Eine Grenze ist keine endliche Zahl. Schreiben Sie eine Zahl.</translation>
    </message>
    <message>
        <source>a bracket is never closed</source>
        <translation>eine Klammer wird nie geschlossen</translation>
    </message>
    <message>
        <source>The SQL was refused: %1. Write one SELECT that reads only the contract&apos;s own objects.</source>
        <translation>Das SQL wurde abgelehnt: %1. Schreiben Sie ein SELECT, das nur die Objekte des Vertrags liest.</translation>
    </message>
    <message>
        <source>it holds more than one statement</source>
        <translation>es enthält mehr als eine Anweisung</translation>
    </message>
    <message>
        <source>a bracket is closed that was never opened</source>
        <translation>eine nie geöffnete Klammer wird geschlossen</translation>
    </message>
    <message>
        <source>it calls %1, which is not known to only compute</source>
        <translation>es ruft %1 auf, von dem nicht feststeht, dass es nur rechnet</translation>
    </message>
    <message>
        <source>it reads from %1</source>
        <translation>es liest aus %1</translation>
    </message>
    <message>
        <source>The query uses %1, but the rule belongs to no column. Move the rule to a property, or write the column&apos;s name.</source>
        <translation>Die Abfrage nutzt %1, die Regel gehört aber zu keiner Spalte. Verschieben Sie die Regel zu einem Feld oder schreiben Sie den Spaltennamen.</translation>
    </message>
    <message>
        <source>The SQL was refused: it is not a SELECT. Write one SELECT that gives one number.</source>
        <translation>Das SQL wurde abgelehnt: Es ist kein SELECT. Schreiben Sie ein SELECT, das eine Zahl liefert.</translation>
    </message>
    <message>
        <source>The row filter reads the table %1. Use only the columns of the row.</source>
        <translation>Der Zeilenfilter liest die Tabelle %1. Verwenden Sie nur die Spalten der Zeile.</translation>
    </message>
    <message>
        <source>The quote or comment at %1 is never closed. Close it.</source>
        <translation>Das Anführungszeichen oder der Kommentar bei %1 wird nie geschlossen. Schließen Sie es.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>beobachtet</translation>
    </message>
    <message>
        <source>foreign key</source>
        <translation>Fremdschlüssel</translation>
    </message>
    <message>
        <source>publishes</source>
        <translation>veröffentlicht</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>There are no contracts or products here.</source>
        <translation>Hier gibt es keine Verträge oder Produkte.</translation>
    </message>
    <message>
        <source>There is no format “%1”. Use text, %2.</source>
        <translation>Es gibt kein Format „%1“. Verwenden Sie text, %2.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>| Severity | Place | Finding | Rule |</source>
        <translation>| Schweregrad | Stelle | Befund | Regel |</translation>
    </message>
    <message>
        <source>Quality: %1</source>
        <translation>Qualität: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Zustimmung</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Against %1. %2</source>
        <translation>Gegenüber %1. %2</translation>
    </message>
    <message>
        <source>Introduced by this change</source>
        <translation>Durch diese Änderung entstanden</translation>
    </message>
    <message>
        <source>Already there before this change</source>
        <translation>Schon vor dieser Änderung vorhanden</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Already there before this change:</source>
        <translation>Schon vor dieser Änderung vorhanden:</translation>
    </message>
    <message>
        <source>%1, against %2. %3</source>
        <translation>%1, gegenüber %2. %3</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Forward/backward</source>
        <translation>Vorwärts/rückwärts</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The history is incomplete: this shallow clone does not show where the change left %1. Fetch all branches with git fetch --unshallow (in GitHub Actions, fetch-depth: 0), or name the base with --base.</source>
        <translation>Der Verlauf ist unvollständig: Dieser flache Klon zeigt nicht, wo die Änderung von %1 abzweigte. Rufen Sie alle Branches mit git fetch --unshallow ab (in GitHub Actions fetch-depth: 0), oder nennen Sie die Basis mit --base.</translation>
    </message>
    <message>
        <source>its base</source>
        <translation>seiner Basis</translation>
    </message>
    <message>
        <source>There is no base branch or revision “%1”. Fetch it, or name the base with --base or with baseBranch in meshwright.yaml.</source>
        <translation>Es gibt keinen Basis-Branch und keine Revision „%1“. Rufen Sie sie ab, oder nennen Sie die Basis mit --base oder baseBranch in meshwright.yaml.</translation>
    </message>
    <message>
        <source>This branch has no history in common with %1. Name another base.</source>
        <translation>Dieser Branch hat keinen gemeinsamen Verlauf mit %1. Nennen Sie eine andere Basis.</translation>
    </message>
    <message>
        <source>the files as they were opened</source>
        <translation>den Dateien beim Öffnen</translation>
    </message>
    <message>
        <source>There is already a hook at %1. Add “meshwright check” to it yourself.</source>
        <translation>Unter %1 gibt es schon einen Hook. Ergänzen Sie dort selbst „meshwright check“.</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Gegenüber %1: %2</translation>
    </message>
    <message>
        <source>%1 stays published beside it.</source>
        <translation>%1 bleibt daneben veröffentlicht.</translation>
    </message>
    <message>
        <source>It was deprecated, and its sunset has passed.</source>
        <translation>Es war abgekündigt, und sein Enddatum ist vorbei.</translation>
    </message>
    <message>
        <source>Every affected consumer has approved or moved off.</source>
        <translation>Jeder betroffene Abnehmer hat zugestimmt oder ist umgestiegen.</translation>
    </message>
    <message>
        <source>No declared consumer is affected.</source>
        <translation>Kein deklarierter Abnehmer ist betroffen.</translation>
    </message>
    <message>
        <source>Waived until %1: %2</source>
        <translation>Ausnahme bis %1: %2</translation>
    </message>
    <message>
        <source>It needs %1 of notice.</source>
        <translation>Es braucht %1 Vorlauf.</translation>
    </message>
    <message>
        <source>It affects %1.</source>
        <translation>Es betrifft %1.</translation>
    </message>
    <message>
        <source>It is deprecated, and may go on %1.</source>
        <translation>Es ist abgekündigt und darf am %1 entfallen.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Becomes %1</source>
        <translation>Wird %1</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Erfordert %1</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>nicht freigegeben</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>ausgenommen</translation>
    </message>
    <message>
        <source>moved off</source>
        <translation>umgestiegen</translation>
    </message>
    <message>
        <source>Blocked, so nothing was published. %1</source>
        <translation>Blockiert, daher wurde nichts veröffentlicht. %1</translation>
    </message>
    <message>
        <source>There is nothing to publish.</source>
        <translation>Es gibt nichts zu veröffentlichen.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Publish %1</source>
        <translation>%1 veröffentlichen</translation>
    </message>
    <message>
        <source>Publish %1 contracts</source>
        <translation>%1 Verträge veröffentlichen</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>%1 aktualisieren</translation>
    </message>
    <message>
        <source>Update %1 files</source>
        <translation>%1 Dateien aktualisieren</translation>
    </message>
    <message>
        <source>A waiver needs a “reason”, and “expires” as YYYY-MM-DD.</source>
        <translation>Eine Ausnahme braucht „reason“ und „expires“ als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>It lacks its “changes” or its “consumer”. Record it again.</source>
        <translation>Es fehlt „changes“ oder „consumer“. Halten Sie es neu fest.</translation>
    </message>
    <message>
        <source>This record does not count. %1</source>
        <translation>Dieser Vermerk zählt nicht. %1</translation>
    </message>
    <message>
        <source>A waiver needs a reason and an expiry date (YYYY-MM-DD) that has not passed.</source>
        <translation>Eine Ausnahme braucht einen Grund und ein Ablaufdatum (JJJJ-MM-TT), das nicht vorbei ist.</translation>
    </message>
    <message>
        <source>Please check what this means for you, and tell us if you need more time.</source>
        <translation>Bitte prüfen Sie, was das für Sie bedeutet, und sagen Sie uns, wenn Sie mehr Zeit brauchen.</translation>
    </message>
    <message>
        <source>Planned change to %1</source>
        <translation>Geplante Änderung an %1</translation>
    </message>
    <message>
        <source>Hello %1,

We plan to change %2:

%3

This reaches:

%4

%5

%6</source>
        <translation>Hallo %1,

wir planen, %2 zu ändern:

%3

Das erreicht:

%4

%5

%6</translation>
    </message>
    <message>
        <source>The version is not raised as far as the changes need.</source>
        <translation>Die Version ist nicht so weit angehoben, wie die Änderungen es erfordern.</translation>
    </message>
    <message>
        <source>The version is already published with other content.</source>
        <translation>Die Version ist schon mit anderem Inhalt veröffentlicht.</translation>
    </message>
    <message>
        <source>A breaking change has no old major version beside it, no passed sunset, no approvals and no waiver.</source>
        <translation>Eine inkompatible Änderung hat weder die alte Hauptversion daneben noch ein verstrichenes Enddatum, Freigaben oder eine Ausnahme.</translation>
    </message>
    <message>
        <source>A contract stops meeting what a subscription expects; the SLA&apos;s change then needs resolving in every mode.</source>
        <translation>Ein Vertrag erfüllt nicht mehr, was ein Abonnement erwartet; die SLA-Änderung muss dann in jedem Modus geklärt werden.</translation>
    </message>
    <message>
        <source>A quality check newly fails or errors.</source>
        <translation>Eine Qualitätsprüfung scheitert neu oder ist fehlerhaft.</translation>
    </message>
    <message>
        <source>An approval or waiver cannot be read, and does not count.</source>
        <translation>Eine Freigabe oder Ausnahme ist nicht lesbar und zählt nicht.</translation>
    </message>
    <message>
        <source>%1 %2 is already published with other content. Use %3.</source>
        <translation>%1 %2 ist schon mit anderem Inhalt veröffentlicht. Verwenden Sie %3.</translation>
    </message>
    <message>
        <source>%1 is at %2, and this change needs %3.</source>
        <translation>%1 steht auf %2, und diese Änderung erfordert %3.</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Auf %1 anheben</translation>
    </message>
    <message>
        <source>This waiver expired on %1.</source>
        <translation>Diese Ausnahme ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>%1 needs %2 of notice, so it cannot go before %3. Give it a sunset on or after that day.</source>
        <translation>%1 braucht %2 Vorlauf und kann nicht vor dem %3 entfallen. Setzen Sie das Enddatum auf diesen Tag oder später.</translation>
    </message>
    <message>
        <source>Quality of %1: %2</source>
        <translation>Qualität von %1: %2</translation>
    </message>
    <message>
        <source>not run.</source>
        <translation>nicht geprüft.</translation>
    </message>
    <message>
        <source>not run, as there is no local data.</source>
        <translation>nicht geprüft, da es keine lokalen Daten gibt.</translation>
    </message>
    <message>
        <source>not run. %1</source>
        <translation>nicht geprüft. %1</translation>
    </message>
    <message>
        <source>No contract or product differs from %1.</source>
        <translation>Kein Vertrag oder Produkt weicht von %1 ab.</translation>
    </message>
    <message>
        <source>Nothing stands in the way of publishing.</source>
        <translation>Dem Veröffentlichen steht nichts im Weg.</translation>
    </message>
    <message>
        <source>Only the version needs raising, which Publish does for you.</source>
        <translation>Nur die Version muss angehoben werden, was das Veröffentlichen für Sie erledigt.</translation>
    </message>
    <message>
        <source>Correct the errors that this change introduces.</source>
        <translation>Beheben Sie die Fehler, die diese Änderung mitbringt.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 32 MB. Split it.</source>
        <translation>Die Datei ist größer als die Grenze von 32 MB. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as Windows-1252, which other tools will not do. Save it as UTF-8.</source>
        <translation>Die Datei ist kein UTF-8 und wurde als Windows-1252 gelesen, was andere Werkzeuge nicht tun. Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>“%1” is not a JSON Pointer. Start it with a slash, as in /schema/0/name.</source>
        <translation>„%1“ ist kein JSON Pointer. Beginnen Sie mit einem Schrägstrich, wie in /schema/0/name.</translation>
    </message>
    <message>
        <source>This change cannot be made without disturbing the text around line %1. Make it in the YAML view.</source>
        <translation>Diese Änderung würde den Text um Zeile %1 stören. Nehmen Sie sie in der YAML-Ansicht vor.</translation>
    </message>
    <message>
        <source>Line %1 must be mended first. %2</source>
        <translation>Zeile %1 muss zuerst repariert werden. %2</translation>
    </message>
    <message>
        <source>There is no %1. Use a number from 0 to %2, or - to add at the end.</source>
        <translation>%1 gibt es nicht. Verwenden Sie eine Zahl von 0 bis %2, oder - zum Anhängen.</translation>
    </message>
    <message>
        <source>%1 is a single value, so nothing can be put inside it. Set it as a whole.</source>
        <translation>%1 ist ein einzelner Wert, in den sich nichts legen lässt. Setzen Sie ihn als Ganzes.</translation>
    </message>
    <message>
        <source>The whole document cannot be removed. Name a key or an item.</source>
        <translation>Das ganze Dokument lässt sich nicht entfernen. Nennen Sie einen Schlüssel oder Eintrag.</translation>
    </message>
    <message>
        <source>%1 is not a list. Make it one in the YAML view.</source>
        <translation>%1 ist keine Liste. Machen Sie es in der YAML-Ansicht zu einer.</translation>
    </message>
    <message>
        <source>“%1” is there already. Remove one of the two.</source>
        <translation>„%1“ ist schon da. Entfernen Sie eines der beiden.</translation>
    </message>
    <message>
        <source>The file holds more than 1,000,000 values, counting what its aliases repeat. Split it.</source>
        <translation>Die Datei enthält mehr als 1.000.000 Werte, Wiederholungen durch Aliase mitgezählt. Teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>This alias refers to the value that contains it, without end. Write the value out.</source>
        <translation>Dieser Alias verweist endlos auf den Wert, der ihn enthält. Schreiben Sie den Wert aus.</translation>
    </message>
    <message>
        <source>Values are nested more than 100 levels deep here. Flatten them.</source>
        <translation>Werte sind hier über 100 Ebenen tief verschachtelt. Flachen Sie sie ab.</translation>
    </message>
    <message>
        <source>Aliases repeat more than 32 MB of text. Use fewer of them.</source>
        <translation>Aliase wiederholen mehr als 32 MB Text. Verwenden Sie weniger.</translation>
    </message>
    <message>
        <source>“%1” is also written on line %2, and only one of the two can count. Remove the other.</source>
        <translation>„%1“ steht auch in Zeile %2, und nur eines kann gelten. Entfernen Sie das andere.</translation>
    </message>
    <message>
        <source>A second document starts here and is not read. Move it to a file of its own.</source>
        <translation>Hier beginnt ein zweites Dokument, das nicht gelesen wird. Verschieben Sie es in eine eigene Datei.</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent it with spaces.</source>
        <translation>Diese Zeile ist mit einem Tabulator eingerückt. Rücken Sie mit Leerzeichen ein.</translation>
    </message>
    <message>
        <source>This line is a Markdown code fence. Delete it, and the one at the end.</source>
        <translation>Diese Zeile ist ein Markdown-Codezaun. Löschen Sie sie und die am Ende.</translation>
    </message>
    <message>
        <source>A value starts with *, which refers to an anchor that is not defined above. Put it in quotes.</source>
        <translation>Ein Wert beginnt mit * und verweist so auf einen oben nicht definierten Anker. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A [ or { here or above is not closed. Add the closing bracket, or put the text in quotes.</source>
        <translation>Ein [ oder { hier oder weiter oben ist nicht geschlossen. Schließen Sie die Klammer oder setzen Sie den Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A backslash between double quotes starts an escape. Use single quotes, or double the backslash.</source>
        <translation>Ein Backslash zwischen doppelten Anführungszeichen beginnt eine Escape-Sequenz. Nehmen Sie einfache Anführungszeichen oder verdoppeln Sie ihn.</translation>
    </message>
    <message>
        <source>This value contains a colon followed by a space. Put the value in quotes.</source>
        <translation>Dieser Wert enthält einen Doppelpunkt mit Leerzeichen. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This value starts with a character that YAML reserves. Put the value in quotes.</source>
        <translation>Dieser Wert beginnt mit einem in YAML reservierten Zeichen. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This line does not fit the lines above (%1). Check its indentation, colon and quotes.</source>
        <translation>Diese Zeile passt nicht zu den Zeilen darüber (%1). Prüfen Sie Einrückung, Doppelpunkt und Anführungszeichen.</translation>
    </message>
    <message>
        <source>The quote that opens here is not closed. Add the closing quote.</source>
        <translation>Das hier geöffnete Anführungszeichen ist nicht geschlossen. Ergänzen Sie das schließende.</translation>
    </message>
    <message>
        <source>This line has a no-break space, as text copied from a web page does. Type a normal space.</source>
        <translation>Diese Zeile enthält ein geschütztes Leerzeichen, wie Text von Webseiten. Tippen Sie ein normales.</translation>
    </message>
    <message>
        <source>Neither YAML nor JSON has // comments. Delete this line.</source>
        <translation>Weder YAML noch JSON kennt //-Kommentare. Löschen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>There is a control character here. Remove it, and save the file as UTF-8 text.</source>
        <translation>Hier steht ein Steuerzeichen. Entfernen Sie es und speichern Sie die Datei als UTF-8-Text.</translation>
    </message>
    <message>
        <source>This line has a stray carriage return. Save the file with one kind of line end.</source>
        <translation>Diese Zeile hat einen verirrten Wagenrücklauf. Speichern Sie die Datei mit einer Art von Zeilenende.</translation>
    </message>
    <message>
        <source>A Git merge left both versions here. Keep one, and delete the lines that start with &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>Ein Git-Merge hat hier beide Fassungen hinterlassen. Behalten Sie eine und löschen Sie die Zeilen, die mit &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= und &gt;&gt;&gt;&gt;&gt;&gt;&gt; beginnen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Find by contract, table or column</source>
        <translation>Nach Vertrag, Tabelle oder Spalte suchen</translation>
    </message>
    <message>
        <source>There are more. Type to narrow the list.</source>
        <translation>Es gibt weitere. Tippen Sie, um die Liste einzugrenzen.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Select at least one column.</source>
        <translation>Wählen Sie mindestens eine Spalte.</translation>
    </message>
    <message>
        <source>Pick columns…</source>
        <translation>Spalten wählen…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Add a rule to a column…</source>
        <translation>Regel zu einer Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>Add a rule to a column</source>
        <translation>Regel zu einer Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>New product</source>
        <translation>Neues Produkt</translation>
    </message>
    <message>
        <source>New contract</source>
        <translation>Neuer Vertrag</translation>
    </message>
    <message>
        <source>Such as Sales dashboard</source>
        <translation>Etwa Vertriebs-Dashboard</translation>
    </message>
    <message>
        <source>Such as Web orders</source>
        <translation>Etwa Webbestellungen</translation>
    </message>
    <message>
        <source>Its id will be %1, in %2</source>
        <translation>Die ID wird %1, in %2</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Clone a repository</source>
        <translation>Repository klonen</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Clone into</source>
        <translation>Klonen nach</translation>
    </message>
    <message>
        <source>Paste the address from your Git host. Your saved credentials and SSH keys are used.</source>
        <translation>Fügen Sie die Adresse von Ihrem Git-Host ein. Ihre gespeicherten Zugangsdaten und SSH-Schlüssel werden verwendet.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Klonen</translation>
    </message>
    <message>
        <source>Give the repository&apos;s address and a folder for it.</source>
        <translation>Geben Sie die Adresse des Repositorys und einen Ordner dafür an.</translation>
    </message>
    <message>
        <source>Cloning</source>
        <translation>Wird geklont</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Who is publishing?</source>
        <translation>Wer veröffentlicht?</translation>
    </message>
    <message>
        <source>Git records a name and an address with each change. They are kept for this repository.</source>
        <translation>Git hält zu jeder Änderung Name und Adresse fest. Sie werden für dieses Repository gespeichert.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Give a name and an email address.</source>
        <translation>Geben Sie Name und E-Mail-Adresse an.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(entfernt)</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Die ganze Datei</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>vorher: %1</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>Konflikte klären</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Betroffen</translation>
    </message>
    <message>
        <source>Possibly</source>
        <translation>Womöglich</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Subscribe to %1</source>
        <translation>%1 abonnieren</translation>
    </message>
    <message>
        <source>A new dashboard, model or report</source>
        <translation>Ein neues Dashboard, Modell oder ein neuer Bericht</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Ihr Team</translation>
    </message>
    <message>
        <source>What you need the data for</source>
        <translation>Wofür Sie die Daten brauchen</translation>
    </message>
    <message>
        <source>Freshness in hours</source>
        <translation>Aktualität in Stunden</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>The request goes into your own product&apos;s file. Once the owner approves it, no change to these fields can be published without you knowing.</source>
        <translation>Der Antrag kommt in die Datei Ihres eigenen Produkts. Sobald er freigegeben ist, lässt sich keine Änderung an diesen Feldern ohne Ihr Wissen veröffentlichen.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The contract promises %1.</source>
        <translation>Der Vertrag sagt %1 zu.</translation>
    </message>
    <message>
        <source>The contract promises none.</source>
        <translation>Der Vertrag sagt keine zu.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Beantragen</translation>
    </message>
    <message>
        <source>Name the new consumer, or choose one of the products.</source>
        <translation>Benennen Sie den neuen Abnehmer oder wählen Sie eines der Produkte.</translation>
    </message>
    <message>
        <source>Tick at least one field, and state the purpose.</source>
        <translation>Kreuzen Sie mindestens ein Feld an und nennen Sie den Zweck.</translation>
    </message>
    <message>
        <source>Subscribe</source>
        <translation>Abonnieren</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Select a contract to subscribe to.</source>
        <translation>Wählen Sie einen Vertrag zum Abonnieren.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>This login is yours and is tied to that host and port. It never enters the repository, and is not sent anywhere else if the contract changes.</source>
        <translation>Diese Anmeldung gehört Ihnen und ist an diesen Host und Port gebunden. Sie gelangt nie ins Repository und wird nirgendwo anders hin gesendet, wenn sich der Vertrag ändert.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Your user on this computer</source>
        <translation>Ihr Benutzer auf diesem Rechner</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Kind of secret</source>
        <translation>Art des Geheimnisses</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Passwort oder Token</translation>
    </message>
    <message>
        <source>As saved</source>
        <translation>Wie gespeichert</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>CA-Datei</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Nur für ein privates Zertifikat</translation>
    </message>
    <message>
        <source>ODBC source</source>
        <translation>ODBC-Quelle</translation>
    </message>
    <message>
        <source>Optional: a data source name or connection string</source>
        <translation>Optional: Name einer Datenquelle oder Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>Use this login</source>
        <translation>Diese Anmeldung verwenden</translation>
    </message>
    <message>
        <source>Stop testing</source>
        <translation>Test beenden</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird hergestellt…</translation>
    </message>
    <message>
        <source>The ODBC source holds a password. Move it to the password field.</source>
        <translation>Die ODBC-Quelle enthält ein Passwort. Verschieben Sie es ins Passwortfeld.</translation>
    </message>
    <message>
        <source>Require TLS and verify the server</source>
        <translation>TLS verlangen und den Server prüfen</translation>
    </message>
    <message>
        <source>Remember it, with the secret in the system keychain</source>
        <translation>Merken, mit dem Geheimnis im Schlüsselbund des Systems</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Anzahl der Zeilen</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Insgesamt</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Summe von %1</translation>
    </message>
    <message>
        <source>Distinct values of %1</source>
        <translation>Verschiedene Werte von %1</translation>
    </message>
    <message>
        <source>For each day of %1</source>
        <translation>Für jeden Tag von %1</translation>
    </message>
    <message>
        <source>For each %1</source>
        <translation>Je %1</translation>
    </message>
    <message>
        <source>Compare with another feed</source>
        <translation>Mit einer anderen Lieferung vergleichen</translation>
    </message>
    <message>
        <source>None; or an amount, or a percentage such as 0.5%</source>
        <translation>Keine; oder ein Betrag oder Prozentsatz wie 0.5%</translation>
    </message>
    <message>
        <source>While an old and a new feed run side by side, this rule shows that they agree.</source>
        <translation>Solange eine alte und eine neue Lieferung nebeneinander laufen, zeigt diese Regel, dass sie übereinstimmen.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>There is nothing to compare with. Add a second server to the contract first.</source>
        <translation>Es gibt nichts zum Vergleichen. Ergänzen Sie zuerst einen zweiten Server im Vertrag.</translation>
    </message>
    <message>
        <source>Tick at least one thing to compare.</source>
        <translation>Kreuzen Sie mindestens etwas zum Vergleichen an.</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>Stimmt mit %1 überein</translation>
    </message>
    <message>
        <source>Add a reconciliation</source>
        <translation>Abgleich hinzufügen</translation>
    </message>
    <message>
        <source>Run options</source>
        <translation>Optionen des Laufs</translation>
    </message>
    <message>
        <source>All rows; or a condition such as country = &apos;DE&apos;</source>
        <translation>Alle Zeilen; oder eine Bedingung wie country = &apos;DE&apos;</translation>
    </message>
    <message>
        <source>Now; or a time such as 2025-06-30 08:00</source>
        <translation>Jetzt; oder ein Zeitpunkt wie 2025-06-30 08:00</translation>
    </message>
    <message>
        <source>Stop and say so</source>
        <translation>Anhalten und melden</translation>
    </message>
    <message>
        <source>Day first: 1 February</source>
        <translation>Tag zuerst: 1. Februar</translation>
    </message>
    <message>
        <source>Month first: January 2</source>
        <translation>Monat zuerst: 2. Januar</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>MB</translation>
    </message>
    <message>
        <source>Forget the folders and variables that I have allowed</source>
        <translation>Die von mir erlaubten Ordner und Variablen vergessen</translation>
    </message>
    <message>
        <source>Check only rows where</source>
        <translation>Nur Zeilen prüfen mit</translation>
    </message>
    <message>
        <source>Measure SLAs at</source>
        <translation>SLAs messen am</translation>
    </message>
    <message>
        <source>When 01/02 is ambiguous</source>
        <translation>Wenn 01/02 mehrdeutig ist</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitgrenze</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Speichergrenze</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>“%1” is no time. Write it like 2025-06-30 08:00.</source>
        <translation>„%1“ ist kein Zeitpunkt. Schreiben Sie ihn wie 2025-06-30 08:00.</translation>
    </message>
    <message>
        <source>Try the rule</source>
        <translation>Regel ausprobieren</translation>
    </message>
    <message>
        <source>Try on a file…</source>
        <translation>An einer Datei ausprobieren…</translation>
    </message>
    <message>
        <source>The rule could not be tried</source>
        <translation>Die Regel ließ sich nicht ausprobieren</translation>
    </message>
    <message>
        <source>The contract cannot be read. Correct its YAML first.</source>
        <translation>Der Vertrag ist nicht lesbar. Korrigieren Sie zuerst sein YAML.</translation>
    </message>
    <message>
        <source>Running the rule…</source>
        <translation>Die Regel läuft…</translation>
    </message>
    <message>
        <source>Data to try the rule on</source>
        <translation>Daten zum Ausprobieren der Regel</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Bedingung hinzufügen</translation>
    </message>
    <message>
        <source>is (one of)</source>
        <translation>ist (eines von)</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is given</source>
        <translation>ist angegeben</translation>
    </message>
    <message>
        <source>is not given</source>
        <translation>ist nicht angegeben</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>passt zu</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>has a length of at least</source>
        <translation>hat mindestens die Länge</translation>
    </message>
    <message>
        <source>classification</source>
        <translation>classification</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>Attribut</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Remove this condition</source>
        <translation>Diese Bedingung entfernen</translation>
    </message>
    <message>
        <source>Company rules</source>
        <translation>Firmenregeln</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Ihre eigenen Regeln</translation>
    </message>
    <message>
        <source>Add a rule such as: for each property, where classification is restricted, require that customProperties.steward is given.</source>
        <translation>Ergänzen Sie eine Regel wie: Für jedes Feld, dessen classification restricted ist, muss customProperties.steward angegeben sein.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Für jedes</translation>
    </message>
    <message>
        <source>Default (contract)</source>
        <translation>Standard (contract)</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Verlange</translation>
    </message>
    <message>
        <source>Default (warning)</source>
        <translation>Standard (warning)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>What to do when it is broken</source>
        <translation>Was bei einem Verstoß zu tun ist</translation>
    </message>
    <message>
        <source>Where the severities apply</source>
        <translation>Wo die Schweregrade gelten</translation>
    </message>
    <message>
        <source>The whole repository</source>
        <translation>Das ganze Repository</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>Standard (%1)</translation>
    </message>
    <message>
        <source>Severities for</source>
        <translation>Schweregrade für</translation>
    </message>
    <message>
        <source>An error blocks the change that introduces it.</source>
        <translation>Ein Fehler blockiert die Änderung, die ihn mitbringt.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Base branch</source>
        <translation>Basis-Branch</translation>
    </message>
    <message>
        <source>Default (forward)</source>
        <translation>Standard (forward)</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Konventionen</translation>
    </message>
    <message>
        <source>Required tags</source>
        <translation>Pflichtschlagwörter</translation>
    </message>
    <message>
        <source>For example cost-centre; separate with commas</source>
        <translation>Zum Beispiel cost-centre; mit Kommas trennen</translation>
    </message>
    <message>
        <source>Contract ids</source>
        <translation>Vertrags-IDs</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>Objektnamen</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Spaltennamen</translation>
    </message>
    <message>
        <source>Product ids</source>
        <translation>Produkt-IDs</translation>
    </message>
    <message>
        <source>Any; or a pattern such as ^[a-z_.]+$</source>
        <translation>Beliebig; oder ein Muster wie ^[a-z_.]+$</translation>
    </message>
    <message>
        <source>Observed lineage</source>
        <translation>Beobachtete Lineage</translation>
    </message>
    <message>
        <source>dbt manifests</source>
        <translation>dbt-Manifeste</translation>
    </message>
    <message>
        <source>Paths in the repository, such as dbt/target/manifest.json</source>
        <translation>Pfade im Repository, etwa dbt/target/manifest.json</translation>
    </message>
    <message>
        <source>OpenLineage events</source>
        <translation>OpenLineage-Ereignisse</translation>
    </message>
    <message>
        <source>Files, folders or wildcards</source>
        <translation>Dateien, Ordner oder Platzhalter</translation>
    </message>
    <message>
        <source>Handles on your Git host. CODEOWNERS is generated from them, so that approvals need the consumer&apos;s team and waivers the platform team.</source>
        <translation>Kennungen bei Ihrem Git-Host. Daraus entsteht CODEOWNERS, sodass Freigaben das Team des Abnehmers und Ausnahmen das Plattformteam brauchen.</translation>
    </message>
    <message>
        <source>Platform team</source>
        <translation>Plattformteam</translation>
    </message>
    <message>
        <source>@organisation/team</source>
        <translation>@organisation/team</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Severities</source>
        <translation>Schweregrade</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Correct the mistake above first.</source>
        <translation>Korrigieren Sie zuerst den Fehler oben.</translation>
    </message>
    <message>
        <source>Edit the policy</source>
        <translation>Richtlinien bearbeiten</translation>
    </message>
    <message>
        <source>Changes meshwright.yaml. Save and publish it like any other edit.</source>
        <translation>Ändert meshwright.yaml. Speichern und veröffentlichen Sie es wie jede andere Änderung.</translation>
    </message>
    <message>
        <source>meshwright.yaml cannot be read: %1</source>
        <translation>meshwright.yaml ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Looking for changes</source>
        <translation>Änderungen werden gesucht</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>Neuer Branch</translation>
    </message>
    <message>
        <source>Name a new branch, as you are on none</source>
        <translation>Nennen Sie einen neuen Branch, da Sie auf keinem sind</translation>
    </message>
    <message>
        <source>%1, or name a new branch for a pull request</source>
        <translation>%1, oder nennen Sie einen neuen Branch für einen Pull Request</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>This raises %1.</source>
        <translation>Angehoben wird: %1.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Wird veröffentlicht</translation>
    </message>
    <message>
        <source>They are owed %1 of notice, counted from when this reaches the base branch.</source>
        <translation>Ihnen stehen %1 Vorlauf zu, gezählt ab dem Eintreffen im Basis-Branch.</translation>
    </message>
    <message>
        <source>Deprecate</source>
        <translation>Abkündigen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Record a waiver</source>
        <translation>Ausnahme festhalten</translation>
    </message>
    <message>
        <source>A waiver lets exactly this change go ahead although consumers may break. With CODEOWNERS, the Git host asks the platform team to confirm it.</source>
        <translation>Eine Ausnahme lässt genau diese Änderung zu, obwohl sie Abnehmer treffen kann. Mit CODEOWNERS lässt der Git-Host sie vom Plattformteam bestätigen.</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Ausnahme erteilen</translation>
    </message>
    <message>
        <source>Notify the owners</source>
        <translation>Verantwortliche benachrichtigen</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Mitteilung</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Open as mail</source>
        <translation>Als E-Mail öffnen</translation>
    </message>
    <message>
        <source>Notify owners…</source>
        <translation>Benachrichtigen…</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Ausnahme erteilen…</translation>
    </message>
    <message>
        <source>Start drafting</source>
        <translation>Entwurf beginnen</translation>
    </message>
    <message>
        <source>Activate</source>
        <translation>Aktivieren</translation>
    </message>
    <message>
        <source>Deprecate…</source>
        <translation>Abkündigen…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Stilllegen</translation>
    </message>
    <message>
        <source>Change the status</source>
        <translation>Status ändern</translation>
    </message>
    <message>
        <source>New repository</source>
        <translation>Neues Repository</translation>
    </message>
    <message>
        <source>The folder becomes a Git repository with a file of rules that your platform team can tighten later. Files that are there already stay as they are.</source>
        <translation>Der Ordner wird ein Git-Repository mit einer Regeldatei, die Ihr Plattformteam später verschärfen kann. Vorhandene Dateien bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Give the full path of a folder.</source>
        <translation>Geben Sie den vollständigen Pfad eines Ordners an.</translation>
    </message>
    <message>
        <source>%1 exists and was left as it is. Merge into it with import --update, or replace it with --force.</source>
        <translation>%1 existiert und blieb unverändert. Führen Sie mit import --update zusammen oder ersetzen Sie es mit --force.</translation>
    </message>
    <message>
        <source>The contract already agrees with its source.</source>
        <translation>Der Vertrag stimmt schon mit seiner Quelle überein.</translation>
    </message>
    <message>
        <source>%1 as a whole. Version bump needed: %2.</source>
        <translation>Insgesamt: %1. Nötiger Versionssprung: %2.</translation>
    </message>
    <message>
        <source>The catalog is a folder of pages. Write: meshwright export html REPOSITORY -o FOLDER</source>
        <translation>Der Katalog ist ein Ordner mit Seiten. Schreiben Sie: meshwright export html REPOSITORY -o ORDNER</translation>
    </message>
    <message>
        <source>Open %1 in a browser.</source>
        <translation>Öffnen Sie %1 in einem Browser.</translation>
    </message>
    <message>
        <source>%1 is the contract itself. Choose another file to write.</source>
        <translation>%1 ist der Vertrag selbst. Wählen Sie eine andere Zieldatei.</translation>
    </message>
    <message>
        <source>--to takes 3.1 or 3.2, not “%1”.</source>
        <translation>--to erwartet 3.1 oder 3.2, nicht „%1“.</translation>
    </message>
    <message>
        <source>Replace a file that exists</source>
        <translation>Eine vorhandene Datei ersetzen</translation>
    </message>
    <message>
        <source>One of: %1, csv, json, parquet</source>
        <translation>Eines von: %1, csv, json, parquet</translation>
    </message>
    <message>
        <source>The file to write; a folder (end it with /) gets one contract for each object</source>
        <translation>Die Zieldatei; ein Ordner (mit / am Ende) erhält einen Vertrag je Objekt</translation>
    </message>
    <message>
        <source>Of SQL; one of: %1</source>
        <translation>Des SQL; eines von: %1</translation>
    </message>
    <message>
        <source>The contract&apos;s id</source>
        <translation>Die ID des Vertrags</translation>
    </message>
    <message>
        <source>The contract&apos;s domain</source>
        <translation>Die Domäne des Vertrags</translation>
    </message>
    <message>
        <source>The owning team</source>
        <translation>Das zuständige Team</translation>
    </message>
    <message>
        <source>Merge into this contract and say what that changes; add -o to write it</source>
        <translation>In diesen Vertrag zusammenführen und die Änderungen nennen; mit -o wird geschrieben</translation>
    </message>
    <message>
        <source>Write a contract for another tool, or the whole mesh as an HTML catalog</source>
        <translation>Einen Vertrag für ein anderes Werkzeug schreiben, oder das ganze Mesh als HTML-Katalog</translation>
    </message>
    <message>
        <source>The contract; for html, the repository</source>
        <translation>Der Vertrag; bei html das Repository</translation>
    </message>
    <message>
        <source>The file to write; for html, the folder</source>
        <translation>Die Zieldatei; bei html der Ordner</translation>
    </message>
    <message>
        <source>Convert DCS, ODCS 2 or ODCS 3.0 to ODCS 3.1 or 3.2</source>
        <translation>DCS, ODCS 2 oder ODCS 3.0 nach ODCS 3.1 oder 3.2 konvertieren</translation>
    </message>
    <message>
        <source>3.1 (the default) or 3.2</source>
        <translation>3.1 (Standard) oder 3.2</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die Zieldatei</translation>
    </message>
    <message>
        <source>Write the contract&apos;s own file</source>
        <translation>In die Datei des Vertrags selbst schreiben</translation>
    </message>
    <message>
        <source>The contract is ODCS %1 already, and cannot be taken back to 3.%2.</source>
        <translation>Der Vertrag ist schon ODCS %1 und lässt sich nicht auf 3.%2 zurücksetzen.</translation>
    </message>
    <message>
        <source>The rule “%1” is not in the standard&apos;s library, and is now a custom rule.</source>
        <translation>Die Regel „%1“ steht nicht in der Bibliothek des Standards und ist jetzt eine eigene Regel.</translation>
    </message>
    <message>
        <source>Filled in: a limit of 0 for the rule at line %1.</source>
        <translation>Eingesetzt: die Grenze 0 für die Regel in Zeile %1.</translation>
    </message>
    <message>
        <source>At %1: %2 Done: %3.</source>
        <translation>Bei %1: %2 Erledigt: %3.</translation>
    </message>
    <message>
        <source>Left for you, at line %1: %2</source>
        <translation>Bleibt für Sie, in Zeile %1: %2</translation>
    </message>
    <message>
        <source>This is no contract in ODCS or DCS, so it cannot be converted. For other formats, use import.</source>
        <translation>Dies ist kein Vertrag in ODCS oder DCS und lässt sich nicht konvertieren. Für andere Formate verwenden Sie import.</translation>
    </message>
    <message>
        <source>map keys that are not text</source>
        <translation>Zuordnungsschlüssel, die kein Text sind</translation>
    </message>
    <message>
        <source>a decimal of any size; it has 38 digits here</source>
        <translation>eine Dezimalzahl beliebiger Größe; sie hat hier 38 Stellen</translation>
    </message>
    <message>
        <source>the type %1</source>
        <translation>der Typ %1</translation>
    </message>
    <message>
        <source>column types, which Great Expectations names in each backend&apos;s own words</source>
        <translation>Spaltentypen, die Great Expectations je Backend anders nennt</translation>
    </message>
    <message>
        <source>the primary key, except as the annotation x-primary-key</source>
        <translation>der Primärschlüssel, außer als Anmerkung x-primary-key</translation>
    </message>
    <message>
        <source>a schema for the whole document; refer to one under $defs, or export one object</source>
        <translation>ein Schema für das ganze Dokument; verweisen Sie auf eines unter $defs oder exportieren Sie ein Objekt</translation>
    </message>
    <message>
        <source>Not expressed, of the contract as a whole: %1.</source>
        <translation>Vom Vertrag als Ganzem nicht ausgedrückt: %1.</translation>
    </message>
    <message>
        <source>Not expressed: %1 (%2).</source>
        <translation>Nicht ausgedrückt: %1 (%2).</translation>
    </message>
    <message>
        <source>Renamed, because the format does not allow the name: %1.</source>
        <translation>Umbenannt, weil das Format den Namen nicht erlaubt: %1.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quality rules of %1</source>
        <translation>Qualitätsregeln von %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>short field numbers; without the custom property protobufNumber, a number comes from the id or name</source>
        <translation>kurze Feldnummern; ohne die eigene Angabe protobufNumber entsteht die Nummer aus ID oder Name</translation>
    </message>
    <message>
        <source>The field number %1 of “%2” is taken or not allowed. Give it another in the custom property protobufNumber.</source>
        <translation>Die Feldnummer %1 von „%2“ ist vergeben oder nicht erlaubt. Geben Sie in der eigenen Angabe protobufNumber eine andere an.</translation>
    </message>
    <message>
        <source>a list or map directly in another, which is wrapped in a message</source>
        <translation>eine Liste oder Zuordnung direkt in einer anderen, die in eine Message verpackt wird</translation>
    </message>
    <message>
        <source>the type %1, which becomes a string</source>
        <translation>der Typ %1, der zu einem String wird</translation>
    </message>
    <message>
        <source>column types, which SodaCL names in each database&apos;s own words</source>
        <translation>Spaltentypen, die SodaCL je Datenbank anders nennt</translation>
    </message>
    <message>
        <source>“%1” is no SQL dialect that can be exported.</source>
        <translation>„%1“ ist kein exportierbarer SQL-Dialekt.</translation>
    </message>
    <message>
        <source>nested fields, which become %1</source>
        <translation>verschachtelte Felder, die zu %1 werden</translation>
    </message>
    <message>
        <source>objects without properties</source>
        <translation>Objekte ohne Felder</translation>
    </message>
    <message>
        <source>names beyond 63 bytes, which PostgreSQL cuts</source>
        <translation>Namen über 63 Bytes, die PostgreSQL kürzt</translation>
    </message>
    <message>
        <source>SQL (CREATE TABLE)</source>
        <translation>SQL (CREATE TABLE)</translation>
    </message>
    <message>
        <source>Avro schema</source>
        <translation>Avro-Schema</translation>
    </message>
    <message>
        <source>Confluent Schema Registry requests</source>
        <translation>Anfragen an die Confluent Schema Registry</translation>
    </message>
    <message>
        <source>Apicurio Registry requests</source>
        <translation>Anfragen an die Apicurio Registry</translation>
    </message>
    <message>
        <source>JSON Schema</source>
        <translation>JSON Schema</translation>
    </message>
    <message>
        <source>Protobuf</source>
        <translation>Protobuf</translation>
    </message>
    <message>
        <source>dbt models</source>
        <translation>dbt-Modelle</translation>
    </message>
    <message>
        <source>SodaCL checks</source>
        <translation>SodaCL-Prüfungen</translation>
    </message>
    <message>
        <source>Great Expectations suite</source>
        <translation>Great-Expectations-Suite</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>“%1” is no dialect. Choose one of: %2.</source>
        <translation>„%1“ ist kein Dialekt. Wählen Sie einen von: %2.</translation>
    </message>
    <message>
        <source>The contract has no object “%1”. Check the name.</source>
        <translation>Der Vertrag hat kein Objekt „%1“. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>The contract has no schema, so there is nothing to export. Add an object.</source>
        <translation>Der Vertrag hat kein Schema, es gibt also nichts zu exportieren. Ergänzen Sie ein Objekt.</translation>
    </message>
    <message>
        <source>This is no Avro record. Import a schema whose type is record.</source>
        <translation>Dies ist kein Avro-Record. Importieren Sie ein Schema vom Typ record.</translation>
    </message>
    <message>
        <source>This type has no name. Add one.</source>
        <translation>Dieser Typ hat keinen Namen. Ergänzen Sie einen.</translation>
    </message>
    <message>
        <source>the types of unions of several</source>
        <translation>die Typen von Unions aus mehreren</translation>
    </message>
    <message>
        <source>This record has no list of fields. Add one.</source>
        <translation>Dieser Record hat keine Feldliste. Ergänzen Sie eine.</translation>
    </message>
    <message>
        <source>This field lacks its name or its type. Add it.</source>
        <translation>Diesem Feld fehlt der Name oder der Typ. Ergänzen Sie ihn.</translation>
    </message>
    <message>
        <source>the logical type %1</source>
        <translation>der logische Typ %1</translation>
    </message>
    <message>
        <source>Inferred from the data (%1; rows: %2). A column without an empty cell is marked as required: check that.</source>
        <translation>Aus den Daten erschlossen (%1; Zeilen: %2). Eine Spalte ohne leere Zelle gilt als Pflicht: Prüfen Sie das.</translation>
    </message>
    <message>
        <source>Some rows do not fit the header. %1</source>
        <translation>Einige Zeilen passen nicht zur Kopfzeile. %1</translation>
    </message>
    <message>
        <source>The address holds a password. Leave it out, and tie a login to the host in the environment.</source>
        <translation>Die Adresse enthält ein Passwort. Lassen Sie es weg und binden Sie in der Umgebung eine Anmeldung an den Host.</translation>
    </message>
    <message>
        <source>Not imported: foreign keys, checks and unique keys of several columns. Import the table&apos;s DDL for these.</source>
        <translation>Nicht importiert: Fremdschlüssel, Checks und eindeutige Schlüssel aus mehreren Spalten. Importieren Sie dafür die DDL der Tabelle.</translation>
    </message>
    <message>
        <source>nodes of the type %1</source>
        <translation>Knoten vom Typ %1</translation>
    </message>
    <message>
        <source>tests written in SQL</source>
        <translation>in SQL geschriebene Tests</translation>
    </message>
    <message>
        <source>lineage by column, where the SQL could not be traced; by table is kept</source>
        <translation>Lineage je Spalte, wo das SQL nicht verfolgbar war; je Tabelle bleibt sie erhalten</translation>
    </message>
    <message>
        <source>lineage by column, which needs dbt compile; by table is kept</source>
        <translation>Lineage je Spalte, die dbt compile braucht; je Tabelle bleibt sie erhalten</translation>
    </message>
    <message>
        <source>%1, %2: this is not valid JSON. Run dbt again to write it anew.</source>
        <translation>%1, %2: Dies ist kein gültiges JSON. Führen Sie dbt erneut aus, um es neu zu schreiben.</translation>
    </message>
    <message>
        <source>the constraint %1</source>
        <translation>die Einschränkung %1</translation>
    </message>
    <message>
        <source>tests that apply to some rows only</source>
        <translation>Tests, die nur für manche Zeilen gelten</translation>
    </message>
    <message>
        <source>the test %1</source>
        <translation>der Test %1</translation>
    </message>
    <message>
        <source>An opening bracket is missing here. Add it.</source>
        <translation>Hier fehlt eine öffnende Klammer. Ergänzen Sie sie.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Close it.</source>
        <translation>Diese Klammer wird nie geschlossen. Schließen Sie sie.</translation>
    </message>
    <message>
        <source>A name is missing here. Add it.</source>
        <translation>Hier fehlt ein Name. Ergänzen Sie ihn.</translation>
    </message>
    <message>
        <source>The nested type that ends here is not complete. Correct it.</source>
        <translation>Der hier endende verschachtelte Typ ist unvollständig. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>Types nest deeper than 24 levels here. Flatten them.</source>
        <translation>Typen sind hier über 24 Ebenen tief verschachtelt. Flachen Sie sie ab.</translation>
    </message>
    <message>
        <source>A type is missing here. Add it.</source>
        <translation>Hier fehlt ein Typ. Ergänzen Sie ihn.</translation>
    </message>
    <message>
        <source>schemas that are no objects, except where they are used</source>
        <translation>Schemas, die keine Objekte sind, außer wo sie verwendet werden</translation>
    </message>
    <message>
        <source>references to anchors or to other sites, which are not fetched</source>
        <translation>Verweise auf Anker oder andere Websites, die nicht abgerufen werden</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Correct the reference.</source>
        <translation>„%1“ führt nirgendwohin. Korrigieren Sie den Verweis.</translation>
    </message>
    <message>
        <source>which of several schemas applies; their fields are all optional</source>
        <translation>welches von mehreren Schemas gilt; ihre Felder sind alle optional</translation>
    </message>
    <message>
        <source>Line %1: “%2” is no type of JSON Schema. Correct it.</source>
        <translation>Zeile %1: „%2“ ist kein Typ von JSON Schema. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>This is no OpenAPI document: it has no key openapi. Check the file and the format.</source>
        <translation>Dies ist kein OpenAPI-Dokument: Der Schlüssel openapi fehlt. Prüfen Sie Datei und Format.</translation>
    </message>
    <message>
        <source>The source describes “%1” twice. Import one of them.</source>
        <translation>Die Quelle beschreibt „%1“ zweimal. Importieren Sie eines davon.</translation>
    </message>
    <message>
        <source>foreign keys to columns that are not known</source>
        <translation>Fremdschlüssel auf unbekannte Spalten</translation>
    </message>
    <message>
        <source>rules and descriptions inside a map, which ODCS 3.1 knows only by its physical type</source>
        <translation>Regeln und Beschreibungen in einer Zuordnung, die ODCS 3.1 nur über ihren physischen Typ kennt</translation>
    </message>
    <message>
        <source>%1 where it does not suit the type</source>
        <translation>%1, wo es nicht zum Typ passt</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, Zeile %2, Spalte %3: %4</translation>
    </message>
    <message>
        <source>services</source>
        <translation>Dienste</translation>
    </message>
    <message>
        <source>These imports were not found, so their types are objects without fields: %1.</source>
        <translation>Diese Importe wurden nicht gefunden, ihre Typen sind daher Objekte ohne Felder: %1.</translation>
    </message>
    <message>
        <source>%1 is no Protobuf file. Check the file and the format.</source>
        <translation>%1 ist keine Protobuf-Datei. Prüfen Sie Datei und Format.</translation>
    </message>
    <message>
        <source>Cut off: “%1” contains itself, so the inner one is an object without fields.</source>
        <translation>Abgeschnitten: „%1“ enthält sich selbst, das innere ist daher ein Objekt ohne Felder.</translation>
    </message>
    <message>
        <source>Cut off: “%1” nests deeper than %2 levels, or more than %3 types. The rest are objects without fields.</source>
        <translation>Abgeschnitten: „%1“ ist tiefer als %2 Ebenen oder über %3 Typen verschachtelt. Der Rest sind Objekte ohne Felder.</translation>
    </message>
    <message>
        <source>Not imported: %1 (%2).</source>
        <translation>Nicht importiert: %1 (%2).</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>other statements</source>
        <translation>andere Anweisungen</translation>
    </message>
    <message>
        <source>Not imported: the schema that the tables are in (%1). Add it as a server.</source>
        <translation>Nicht importiert: das Schema, in dem die Tabellen liegen (%1). Ergänzen Sie es als Server.</translation>
    </message>
    <message>
        <source>constraints of domains</source>
        <translation>Einschränkungen von Domains</translation>
    </message>
    <message>
        <source>tables that list no columns</source>
        <translation>Tabellen, die keine Spalten nennen</translation>
    </message>
    <message>
        <source>The column “%1” is declared twice. Remove one.</source>
        <translation>Die Spalte „%1“ ist zweimal deklariert. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>A comma seems to be missing before “%1”. Add it.</source>
        <translation>Vor „%1“ scheint ein Komma zu fehlen. Ergänzen Sie es.</translation>
    </message>
    <message>
        <source>unique indexes on expressions or on some rows</source>
        <translation>eindeutige Indizes auf Ausdrücken oder manchen Zeilen</translation>
    </message>
    <message>
        <source>This is too much for one contract. %1 Import fewer objects, or one contract for each into a folder.</source>
        <translation>Das ist zu viel für einen Vertrag. %1 Importieren Sie weniger Objekte, oder je einen Vertrag in einen Ordner.</translation>
    </message>
    <message>
        <source>The source would give an invalid contract (at %1): %2</source>
        <translation>Die Quelle ergäbe einen ungültigen Vertrag (bei %1): %2</translation>
    </message>
    <message>
        <source>OpenAPI</source>
        <translation>OpenAPI</translation>
    </message>
    <message>
        <source>dbt manifest or schema.yml</source>
        <translation>dbt-Manifest oder schema.yml</translation>
    </message>
    <message>
        <source>Live table</source>
        <translation>Laufende Tabelle</translation>
    </message>
    <message>
        <source>“%1” is no format that can be imported. Choose one of: %2, csv, json, parquet.</source>
        <translation>„%1“ ist kein importierbares Format. Wählen Sie eines von: %2, csv, json, parquet.</translation>
    </message>
    <message>
        <source>The source has no “%1”. It has: %2.</source>
        <translation>Die Quelle hat kein „%1“, sondern: %2.</translation>
    </message>
    <message>
        <source>%1 describes no table or record. Check the file and the format.</source>
        <translation>%1 beschreibt keine Tabelle und keinen Record. Prüfen Sie Datei und Format.</translation>
    </message>
    <message>
        <source>The primary key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>Der Primärschlüssel von „%1“ nennt „%2“, das keine Spalte ist. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>A unique key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>Ein eindeutiger Schlüssel von „%1“ nennt „%2“, das keine Spalte ist. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>%1 cannot be read and was left out.</source>
        <translation>%1 ist nicht lesbar und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 holds no contracts. Choose the repository&apos;s folder.</source>
        <translation>%1 enthält keine Verträge. Wählen Sie den Ordner des Repositorys.</translation>
    </message>
    <message>
        <source>%1 holds another site. Choose an empty folder.</source>
        <translation>%1 enthält eine andere Website. Wählen Sie einen leeren Ordner.</translation>
    </message>
    <message>
        <source>Data catalog</source>
        <translation>Datenkatalog</translation>
    </message>
    <message>
        <source>No source or consumer is declared.</source>
        <translation>Weder Quelle noch Abnehmer ist deklariert.</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Kommt von</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Geht an</translation>
    </message>
    <message>
        <source>What feeds %1, and what it feeds</source>
        <translation>Was %1 speist und was es speist</translation>
    </message>
    <message>
        <source>The catalog was cancelled before it was whole. Write it again.</source>
        <translation>Der Katalog wurde abgebrochen, bevor er vollständig war. Schreiben Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search contracts, columns, owners and tags</source>
        <translation>Verträge, Spalten, Teams und Schlagwörter suchen</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Nichts passt.</translation>
    </message>
    <message>
        <source>How data flows between the domains</source>
        <translation>Wie Daten zwischen den Domänen fließen</translation>
    </message>
    <message>
        <source>Kept as written, although the source differs: %1 (%2).</source>
        <translation>Wie geschrieben belassen, obwohl die Quelle abweicht: %1 (%2).</translation>
    </message>
    <message>
        <source>Only ODCS 3 contracts can be updated. Convert this one first.</source>
        <translation>Nur ODCS-3-Verträge lassen sich aktualisieren. Konvertieren Sie diesen zuerst.</translation>
    </message>
    <message>
        <source>The source also has %1. Name an object by itself to add it.</source>
        <translation>Die Quelle hat außerdem %1. Nennen Sie ein Objekt einzeln, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>Text that the standard requires is not empty.</source>
        <translation>Text, den der Standard verlangt, ist nicht leer.</translation>
    </message>
    <message>
        <source>“%1” is empty. %2</source>
        <translation>„%1“ ist leer. %2</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Update from source…</source>
        <translation>Aus Quelle aktualisieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export the catalog as a website…</source>
        <translation>Katalog als Website exportieren…</translation>
    </message>
    <message>
        <source>Convert or upgrade to ODCS 3.1 or 3.2…</source>
        <translation>Nach ODCS 3.1 oder 3.2 konvertieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Choose where to save it…</source>
        <translation>Speicherort wählen…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern als</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>This format holds everything in the contract.</source>
        <translation>Dieses Format fasst alles aus dem Vertrag.</translation>
    </message>
    <message>
        <source>This format cannot hold all of the contract:</source>
        <translation>Dieses Format kann nicht den ganzen Vertrag fassen:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%1 is a contract. Choose another file to write.</source>
        <translation>%1 ist ein Vertrag. Wählen Sie eine andere Zieldatei.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1 was left as it is. Choose another name.</source>
        <translation>%1 blieb unverändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>Convert or upgrade</source>
        <translation>Konvertieren oder anheben</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>The contract is in this version already.</source>
        <translation>Der Vertrag hat diese Version schon.</translation>
    </message>
    <message>
        <source>The file is edited in place, and keeps its comments.</source>
        <translation>Die Datei wird an Ort und Stelle bearbeitet und behält ihre Kommentare.</translation>
    </message>
    <message>
        <source>The file is written anew. Undo brings the old one back.</source>
        <translation>Die Datei wird neu geschrieben. Rückgängig holt die alte zurück.</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Konvertieren</translation>
    </message>
    <message>
        <source>Export the catalog</source>
        <translation>Katalog exportieren</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Write the site</source>
        <translation>Website schreiben</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Seiten werden geschrieben…</translation>
    </message>
    <message>
        <source>The site is written.</source>
        <translation>Die Website ist geschrieben.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Every contract and product as searchable pages with lineage pictures, for people without Meshwright. They open from a folder or from any web server.</source>
        <translation>Jeder Vertrag und jedes Produkt als durchsuchbare Seite mit Lineage-Bild, für alle ohne Meshwright. Die Seiten öffnen sich aus einem Ordner oder von jedem Webserver.</translation>
    </message>
    <message>
        <source>A file, or the address of a table</source>
        <translation>Eine Datei oder die Adresse einer Tabelle</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>All; or names, separated by commas</source>
        <translation>Alle; oder Namen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Connect and read the table</source>
        <translation>Verbinden und die Tabelle lesen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Creates %1.</source>
        <translation>Erstellt %1.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>From the source</source>
        <translation>Aus der Quelle</translation>
    </message>
    <message>
        <source>Also its folder</source>
        <translation>Zugleich sein Ordner</translation>
    </message>
    <message>
        <source>A team</source>
        <translation>Ein Team</translation>
    </message>
    <message>
        <source>One contract for each table</source>
        <translation>Ein Vertrag je Tabelle</translation>
    </message>
    <message>
        <source>Update from source</source>
        <translation>Aus Quelle aktualisieren</translation>
    </message>
    <message>
        <source>%1. Needs version %2.</source>
        <translation>%1. Erfordert Version %2.</translation>
    </message>
    <message>
        <source>Choose the source. It decides the columns and their types; what people wrote stays.</source>
        <translation>Wählen Sie die Quelle. Sie bestimmt die Spalten und ihre Typen; was Menschen geschrieben haben, bleibt.</translation>
    </message>
    <message>
        <source>Update the contract</source>
        <translation>Vertrag aktualisieren</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>“%1” is no longer in the contract. Run the checks again.</source>
        <translation>„%1“ steht nicht mehr im Vertrag. Prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Give the address of the repository on your Git server.</source>
        <translation>Geben Sie die Adresse des Repositorys auf Ihrem Git-Server an.</translation>
    </message>
    <message>
        <source>Choose a side for every field. Still open: %1.</source>
        <translation>Wählen Sie für jedes Feld eine Seite. Noch offen: %1.</translation>
    </message>
    <message>
        <source>Your domain</source>
        <translation>Ihre Domäne</translation>
    </message>
    <message>
        <source>%1 stays for now, and consumers are warned. From the sunset on, it may be removed without their approval.</source>
        <translation>%1 bleibt vorerst, und Abnehmer werden gewarnt. Ab dem Enddatum darf es ohne ihre Freigabe entfernt werden.</translation>
    </message>
    <message>
        <source>Tell on stderr what is being done</source>
        <translation>Auf stderr melden, was gerade geschieht</translation>
    </message>
    <message>
        <source>Meshwright has a fault of its own (%1 at %2). Please report it.</source>
        <translation>Meshwright hat selbst einen Fehler (%1 in %2). Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime. Try again in a moment.</source>
        <translation>%1 hat sich inzwischen geändert. Versuchen Sie es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Git could not write it out (%1). Check its filter in .gitattributes.</source>
        <translation>Git konnte die Datei nicht ausgeben (%1). Prüfen Sie ihren Filter in .gitattributes.</translation>
    </message>
    <message>
        <source>It is kept in Git LFS and was not downloaded. Run git lfs fetch --all, then git lfs checkout.</source>
        <translation>Die Datei liegt in Git LFS und wurde nicht heruntergeladen. Führen Sie git lfs fetch --all und dann git lfs checkout aus.</translation>
    </message>
    <message>
        <source>It is encrypted. Run git-crypt unlock.</source>
        <translation>Die Datei ist verschlüsselt. Führen Sie git-crypt unlock aus.</translation>
    </message>
    <message>
        <source>%1 tells of interrupted work, and this Meshwright cannot read it. Open the repository with the newest Meshwright, or check git status and delete the file.</source>
        <translation>%1 beschreibt unterbrochene Arbeit, und dieses Meshwright kann die Datei nicht lesen. Öffnen Sie das Repository mit dem neuesten Meshwright, oder prüfen Sie git status und löschen Sie die Datei.</translation>
    </message>
    <message>
        <source>Merging two lines of commits needs Git 2.38 or later. Update Git, or run git pull.</source>
        <translation>Das Zusammenführen zweier Commit-Stränge braucht Git 2.38 oder neuer. Aktualisieren Sie Git oder führen Sie git pull aus.</translation>
    </message>
    <message>
        <source>%1 is a link or a folder, which Meshwright leaves alone. Put it back with Git.</source>
        <translation>%1 ist ein Link oder ein Ordner, den Meshwright nicht anrührt. Setzen Sie ihn mit Git zurück.</translation>
    </message>
    <message>
        <source>Publish was interrupted after its commit. Nothing is lost; publish again to finish.</source>
        <translation>Das Veröffentlichen wurde nach dem Commit unterbrochen. Nichts ist verloren; veröffentlichen Sie erneut, um es abzuschließen.</translation>
    </message>
    <message>
        <source>Publish was interrupted. Your work is as it was before; publish again.</source>
        <translation>Das Veröffentlichen wurde unterbrochen. Ihre Arbeit ist wie zuvor; veröffentlichen Sie erneut.</translation>
    </message>
    <message>
        <source>The switch of branches was interrupted at its very end. It is complete.</source>
        <translation>Der Branch-Wechsel wurde ganz am Ende unterbrochen. Er ist abgeschlossen.</translation>
    </message>
    <message>
        <source>The switch of branches was interrupted. Your work is as it was before.</source>
        <translation>Der Branch-Wechsel wurde unterbrochen. Ihre Arbeit ist wie zuvor.</translation>
    </message>
    <message>
        <source>Discarding was interrupted. Your edits are as they were before.</source>
        <translation>Das Verwerfen wurde unterbrochen. Ihre Änderungen sind wie zuvor.</translation>
    </message>
    <message>
        <source>An approval or waiver was interrupted, and was not recorded. Record it again.</source>
        <translation>Eine Freigabe oder Ausnahme wurde unterbrochen und nicht festgehalten. Halten Sie sie erneut fest.</translation>
    </message>
    <message>
        <source>Some files were changed again meanwhile, and were left so. Their earlier text is in %1.</source>
        <translation>Einige Dateien wurden inzwischen erneut geändert und so belassen. Ihr früherer Text liegt in %1.</translation>
    </message>
    <message>
        <source>A Git hook changed the commit after it was checked, so the commit was taken back and nothing was pushed. Look at the difference, then try again.</source>
        <translation>Ein Git-Hook hat den Commit nach der Prüfung verändert, daher wurde der Commit zurückgenommen und nichts gepusht. Sehen Sie sich den Unterschied an und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Another Meshwright is changing this repository. Wait until it is done, and try again.</source>
        <translation>Ein anderes Meshwright ändert gerade dieses Repository. Warten Sie, bis es fertig ist, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another program has moved the branch meanwhile. Look at the change, and try again.</source>
        <translation>Ein anderes Programm hat den Branch inzwischen verschoben. Sehen Sie sich die Änderung an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. %2</source>
        <translation>Die Einstellungen in %1 sind nicht lesbar. %2</translation>
    </message>
    <message>
        <source>These settings are not read under this name. Rename the file to %1.</source>
        <translation>Unter diesem Namen werden die Einstellungen nicht gelesen. Benennen Sie die Datei in %1 um.</translation>
    </message>
    <message>
        <source>Restore unsaved edits</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>%1 is not a file of this repository.</source>
        <translation>%1 ist keine Datei dieses Repositorys.</translation>
    </message>
    <message>
        <source>Unsaved edits are not protected against a crash. %1</source>
        <translation>Ungespeicherte Änderungen sind nicht gegen einen Absturz geschützt. %1</translation>
    </message>
    <message>
        <source>Interrupted work could not be put right yet. %1</source>
        <translation>Unterbrochene Arbeit ließ sich noch nicht in Ordnung bringen. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read, so its dependencies are missing: %2</source>
        <translation>%1 ist nicht lesbar, daher fehlen die Abhängigkeiten: %2</translation>
    </message>
    <message>
        <source>An earlier commit went along: %1 %2</source>
        <translation>Ein früherer Commit wurde mitgepusht: %1 %2</translation>
    </message>
    <message>
        <source>This may hold contracts, and cannot be read. %1</source>
        <translation>Dies kann Verträge enthalten und ist nicht lesbar. %1</translation>
    </message>
    <message>
        <source>This submodule is checked out at another commit than the recorded one, which is what counts. Run git add on it to propose the new commit, or git submodule update to go back.</source>
        <translation>Dieses Submodul ist auf einem anderen Commit ausgecheckt als dem eingetragenen, und der eingetragene zählt. Führen Sie git add dafür aus, um den neuen Commit vorzuschlagen, oder git submodule update, um zurückzugehen.</translation>
    </message>
    <message>
        <source>The history of %1 cannot be read. %2</source>
        <translation>Der Verlauf von %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>%1 bytes, written at %2
</source>
        <translation>%1 Bytes, geschrieben am %2
</translation>
    </message>
    <message>
        <source>It would now go to %1, and no longer to %2.</source>
        <translation>Es ginge jetzt nach %1 und nicht mehr nach %2.</translation>
    </message>
    <message>
        <source>You were on %1, and are now on %2.</source>
        <translation>Sie waren auf %1 und sind jetzt auf %2.</translation>
    </message>
    <message>
        <source>The base has moved from %1 to %2.</source>
        <translation>Die Basis ist von %1 auf %2 gerückt.</translation>
    </message>
    <message>
        <source>These files are no longer as they were shown: %1.</source>
        <translation>Diese Dateien sind nicht mehr so, wie sie angezeigt wurden: %1.</translation>
    </message>
    <message>
        <source>Something changed after you saw it, so nothing was published. %1</source>
        <translation>Etwas hat sich geändert, nachdem Sie es gesehen haben, daher wurde nichts veröffentlicht. %1</translation>
    </message>
    <message>
        <source>%1 follows %2, which has another name, and Git is not told which of the two to push to. Run git config push.default upstream to publish to %2, or git config push.default current to publish under the branch&apos;s own name.</source>
        <translation>%1 folgt %2, das anders heißt, und für Git ist nicht festgelegt, zu welchem der beiden es pushen soll. Führen Sie git config push.default upstream aus, um nach %2 zu veröffentlichen, oder git config push.default current, um unter dem eigenen Namen des Branches zu veröffentlichen.</translation>
    </message>
    <message>
        <source>A file or folder that may hold contracts cannot be read, such as a submodule that was never fetched.</source>
        <translation>Eine Datei oder ein Ordner, worin Verträge liegen können, ist nicht lesbar, etwa ein nie abgerufenes Submodul.</translation>
    </message>
    <message>
        <source>A submodule is checked out at another commit than the recorded one, which is judged instead.</source>
        <translation>Ein Submodul ist auf einem anderen Commit ausgecheckt als dem eingetragenen; beurteilt wird der eingetragene.</translation>
    </message>
    <message>
        <source>The folder cannot be listed: %1. Check its permissions.</source>
        <translation>Der Ordner lässt sich nicht auflisten: %1. Prüfen Sie seine Rechte.</translation>
    </message>
    <message>
        <source>Waiting for the system keychain…</source>
        <translation>Warten auf den Schlüsselbund des Systems…</translation>
    </message>
    <message>
        <source>Nothing was published</source>
        <translation>Nichts wurde veröffentlicht</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Wird festgehalten</translation>
    </message>
    <message>
        <source>--late takes a number of hours, such as 6.</source>
        <translation>--late erwartet eine Stundenzahl, etwa 6.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose another file.</source>
        <translation>%1 ist leer. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>This is not a dbt manifest. Name the project&apos;s target/manifest.json.</source>
        <translation>Dies ist kein dbt-Manifest. Nennen Sie target/manifest.json des Projekts.</translation>
    </message>
    <message>
        <source>Git ignores %1, so the record would not count. Take out this rule: %2</source>
        <translation>Git ignoriert %1, daher würde der Eintrag nicht zählen. Entfernen Sie diese Regel: %2</translation>
    </message>
    <message>
        <source>Another branch that this one will be merged into</source>
        <translation>Ein anderer Branch, in den dieser gemergt wird</translation>
    </message>
    <message>
        <source>The id of an affected consumer, or its domain</source>
        <translation>Die ID eines betroffenen Abnehmers oder seine Domäne</translation>
    </message>
    <message>
        <source>A server says something that it left open.</source>
        <translation>Ein Server nennt etwas, das er offen ließ.</translation>
    </message>
    <message>
        <source>A server of {element} now names its {after}.</source>
        <translation>Ein Server von {element} nennt jetzt {after}.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3, so its readers count for both. Give their servers a database and schema.</source>
        <translation>%1 könnte %2 oder %3 sein, daher zählen seine Leser für beide. Geben Sie ihren Servern Datenbank und Schema.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not seen, and needed for the verdict</source>
        <translation>Nicht gesehen und für das Urteil nötig</translation>
    </message>
    <message>
        <source>Not seen, and not needed for this change</source>
        <translation>Nicht gesehen und für diese Änderung nicht nötig</translation>
    </message>
    <message>
        <source>The remotes %1 each have their own %2, so it is not clear where this change will land. Choose with git config meshwright.baseRemote REMOTE, or name the base with --base.</source>
        <translation>Die Remotes %1 haben je ein eigenes %2, daher ist unklar, wo diese Änderung landet. Wählen Sie mit git config meshwright.baseRemote REMOTE, oder nennen Sie die Basis mit --base.</translation>
    </message>
    <message>
        <source>This clone has only the branch %1, so there is nothing to compare it with. Fetch the base branch, and name it with --base or with baseBranch in meshwright.yaml.</source>
        <translation>Dieser Klon hat nur den Branch %1, es gibt also nichts zum Vergleichen. Holen Sie den Basis-Branch und nennen Sie ihn mit --base oder mit baseBranch in meshwright.yaml.</translation>
    </message>
    <message>
        <source>%1 is the base because it is ahead of %2.</source>
        <translation>%1 ist die Basis, weil es %2 voraus ist.</translation>
    </message>
    <message>
        <source>The lineage in %1 cannot be read. %2</source>
        <translation>Die Lineage in %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>%1 holds no lineage. Generate it again.</source>
        <translation>%1 enthält keine Lineage. Erzeugen Sie die Datei neu.</translation>
    </message>
    <message>
        <source>The dbt manifest %1 is not there. Run dbt compile, or correct the path.</source>
        <translation>Das dbt-Manifest %1 fehlt. Führen Sie dbt compile aus oder korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>There are no events at %1. Put them there, or correct the path.</source>
        <translation>Unter %1 liegen keine Ereignisse. Legen Sie sie dort ab oder korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 cannot be read at line %2. %3</source>
        <translation>%1 ist in Zeile %2 nicht lesbar. %3</translation>
    </message>
    <message>
        <source>%1 is in no format that Meshwright reads. Convert it, or list it under “exclude” in meshwright.yaml.</source>
        <translation>%1 hat kein Format, das Meshwright liest. Konvertieren Sie die Datei oder nennen Sie sie unter „exclude“ in meshwright.yaml.</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>%1 reads %2, and would silently be tied to %3 instead. Name the version in its port or the table in the contract&apos;s server, or record a waiver.</source>
        <translation>%1 liest %2 und würde stillschweigend an %3 gebunden. Nennen Sie die Version in seinem Port oder die Tabelle im Server des Vertrags, oder erfassen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>This record is spent: commit %1 had it and its change. Record it anew.</source>
        <translation>Dieser Eintrag ist verbraucht: Commit %1 enthielt ihn und seine Änderung. Erfassen Sie ihn neu.</translation>
    </message>
    <message>
        <source>On %1 it no longer reads this.</source>
        <translation>Auf %1 liest er dies nicht mehr.</translation>
    </message>
    <message>
        <source>What it reads has moved off.</source>
        <translation>Was er liest, ist umgestiegen.</translation>
    </message>
    <message>
        <source>Approved in %1.</source>
        <translation>Freigegeben in %1.</translation>
    </message>
    <message>
        <source>It reads what changes, and %1 has not approved.</source>
        <translation>Er liest, was sich ändert, und %1 hat nicht freigegeben.</translation>
    </message>
    <message>
        <source>keeps its version</source>
        <translation>behält seine Version</translation>
    </message>
    <message>
        <source>had notice</source>
        <translation>wurde vorgewarnt</translation>
    </message>
    <message>
        <source>This change takes away %1, which shows it. That does not move it off.</source>
        <translation>Diese Änderung entfernt %1, die ihn belegt. Das gilt nicht als Umstieg.</translation>
    </message>
    <message>
        <source>This change edits %1, which shows it, and not its code. That does not move it off.</source>
        <translation>Diese Änderung bearbeitet %1, die ihn belegt, und nicht seinen Code. Das gilt nicht als Umstieg.</translation>
    </message>
    <message>
        <source>This change hides %1 or makes it unreadable. That does not move it off.</source>
        <translation>Diese Änderung verbirgt %1 oder macht die Datei unlesbar. Das gilt nicht als Umstieg.</translation>
    </message>
    <message>
        <source>This change moves it off, and it is the producer&apos;s own.</source>
        <translation>Diese Änderung stellt ihn um, und er gehört dem Produzenten.</translation>
    </message>
    <message>
        <source>This change moves it off, with the approval in %1.</source>
        <translation>Diese Änderung stellt ihn um, mit der Freigabe in %1.</translation>
    </message>
    <message>
        <source>This change moves it off, and CODEOWNERS makes %1 review %2.</source>
        <translation>Diese Änderung stellt ihn um, und CODEOWNERS lässt %1 die Datei %2 prüfen.</translation>
    </message>
    <message>
        <source>This change edits %1, which is not the producer&apos;s own. That takes its owner&apos;s approval.</source>
        <translation>Diese Änderung bearbeitet %1, die nicht dem Produzenten gehört. Das braucht die Freigabe ihres Eigentümers.</translation>
    </message>
    <message>
        <source>Incomplete, so nothing was published. %1</source>
        <translation>Unvollständig, daher wurde nichts veröffentlicht. %1</translation>
    </message>
    <message>
        <source>Something that could hide a consumer of what breaks was not seen, so the verdict is incomplete.</source>
        <translation>Etwas, das einen betroffenen Abnehmer verbergen könnte, wurde nicht gesehen; das Urteil ist unvollständig.</translation>
    </message>
    <message>
        <source>A reader that has not changed would silently be tied to another version or table.</source>
        <translation>Ein unveränderter Leser würde stillschweigend an eine andere Version oder Tabelle gebunden.</translation>
    </message>
    <message>
        <source>An approval or waiver for this change has expired, or was spent on an earlier one.</source>
        <translation>Eine Freigabe oder Ausnahme für diese Änderung ist abgelaufen oder wurde für eine frühere verbraucht.</translation>
    </message>
    <message>
        <source>There is nothing to compare with, so nothing was judged.</source>
        <translation>Es gibt nichts zum Vergleichen, daher wurde nichts beurteilt.</translation>
    </message>
    <message>
        <source>Something that could hide a consumer was not seen. Put that right, or record a waiver.</source>
        <translation>Etwas, das einen Abnehmer verbergen könnte, wurde nicht gesehen. Beheben Sie das oder erfassen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Make it a valid ODCS contract, or record a waiver.</source>
        <translation>Machen Sie daraus einen gültigen ODCS-Vertrag oder erfassen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>Compare the two texts yourself, and record a waiver.</source>
        <translation>Vergleichen Sie die beiden Texte selbst und erfassen Sie eine Ausnahme.</translation>
    </message>
    <message>
        <source>%1 has changed, and cannot be read on both sides. %2</source>
        <translation>%1 hat sich geändert und ist nicht auf beiden Seiten lesbar. %2</translation>
    </message>
    <message>
        <source>It may have a consumer that could not be seen.</source>
        <translation>Es kann einen Abnehmer geben, der nicht zu sehen war.</translation>
    </message>
    <message>
        <source>Its history could not be seen.</source>
        <translation>Der Verlauf war nicht zu sehen.</translation>
    </message>
    <message>
        <source>The history is incomplete: this clone is shallow, so earlier versions, sunsets and approvals are not known. Run git fetch --unshallow.</source>
        <translation>Der Verlauf ist unvollständig: Dieser Klon ist flach, frühere Versionen, Enddaten und Freigaben sind daher unbekannt. Führen Sie git fetch --unshallow aus.</translation>
    </message>
    <message>
        <source>and %1 more, which the exported report lists</source>
        <translation>und %1 weitere, die der exportierte Bericht nennt</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
    <message>
        <source>Incomplete: %1</source>
        <translation>Unvollständig: %1</translation>
    </message>
    <message>
        <source>Approve for a domain</source>
        <translation>Für eine Domäne freigeben</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Einstellungen öffnen</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Datei öffnen</translation>
    </message>
    <message>
        <source>To publish, compare with the base branch.</source>
        <translation>Vergleichen Sie zum Veröffentlichen mit dem Basis-Branch.</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Verglichen mit %1.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Keine Änderungen</translation>
    </message>
    <message>
        <source>Ready to publish</source>
        <translation>Bereit zum Veröffentlichen</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>This branch waits to be merged into %1.</source>
        <translation>Dieser Branch wartet darauf, in %1 gemergt zu werden.</translation>
    </message>
    <message>
        <source>In a pre-push hook, the branch on the server that the change goes to</source>
        <translation>In einem Pre-Push-Hook: der Branch auf dem Server, in den die Änderung geht</translation>
    </message>
    <message>
        <source>%1 reads %2, and this change takes %3 out of the search. No later change would find it. Keep the file in sight, or record a waiver.</source>
        <translation>%1 liest %2, und diese Änderung nimmt %3 aus der Suche. Keine spätere Änderung würde es finden. Lassen Sie die Datei in der Suche, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>On %1 as it is now: %2</source>
        <translation>Auf %1 im jetzigen Stand: %2</translation>
    </message>
    <message>
        <source>A new deprecation has no sunset, or one inside the notice period. It blocks when commits of earlier days would bring it straight to the base branch.</source>
        <translation>Eine neue Abkündigung hat kein Enddatum oder eines innerhalb der Ankündigungsfrist. Sie blockiert, wenn Commits früherer Tage sie direkt in den Basis-Branch bringen würden.</translation>
    </message>
    <message>
        <source>Its “fields” hold a pattern. Name each column, or leave the list out.</source>
        <translation>Seine „fields“ enthalten ein Muster. Nennen Sie jede Spalte, oder lassen Sie die Liste weg.</translation>
    </message>
    <message>
        <source>On %1, %2 cannot be searched. This change puts that right, which counts once it has landed. Publish that part first, or record a waiver.</source>
        <translation>Auf %1 kann %2 nicht durchsucht werden. Diese Änderung behebt das, was erst zählt, wenn sie dort angekommen ist. Veröffentlichen Sie diesen Teil zuerst, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>a lineage file</source>
        <translation>eine Lineage-Datei</translation>
    </message>
    <message>
        <source>%1 is read only in part. %2</source>
        <translation>%1 wird nur teilweise gelesen. %2</translation>
    </message>
    <message>
        <source>The data of %1 has changed, and could not be checked. %2</source>
        <translation>Die Daten von %1 haben sich geändert und konnten nicht geprüft werden. %2</translation>
    </message>
    <message>
        <source>The submodule&apos;s commit %1 is not here. Run git submodule update --init --recursive, and git fetch in the submodule. If it holds no contracts, exclude it on the base branch.</source>
        <translation>Der Commit %1 des Submoduls fehlt hier. Führen Sie git submodule update --init --recursive aus, und git fetch im Submodul. Enthält es keine Verträge, schließen Sie es im Basis-Branch aus.</translation>
    </message>
    <message>
        <source>Checking the ticked files…</source>
        <translation>Die angehakten Dateien werden geprüft…</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Blockiert: %1</translation>
    </message>
    <message>
        <source>The whole change passes, so it needs a file that is not ticked.</source>
        <translation>Die ganze Änderung besteht, sie braucht also eine Datei, die nicht angehakt ist.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Back to Review</source>
        <translation>Zurück zum Review</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>%1 changes its type from “%2” to “%3”.</source>
        <translation>%1 ändert den Typ von „%2“ zu „%3“.</translation>
    </message>
    <message>
        <source>“%1” is always %2 “%3”</source>
        <translation>„%1“ ist immer %2 „%3“</translation>
    </message>
    <message>
        <source>Compare two columns</source>
        <translation>Zwei Spalten vergleichen</translation>
    </message>
    <message>
        <source>What must be true of the data, beyond what its columns say.</source>
        <translation>Was für die Daten gelten muss, über die Angaben der Spalten hinaus.</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Zusagen</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Grundlagen</translation>
    </message>
    <message>
        <source>What it is called, what it is for, and how far along it is.</source>
        <translation>Wie es heißt, wozu es dient und wie weit es ist.</translation>
    </message>
    <message>
        <source>Who answers for it, and where to ask.</source>
        <translation>Wer dafür einsteht und wo man fragen kann.</translation>
    </message>
    <message>
        <source>Available {value} {unit} of the time</source>
        <translation>Verfügbar zu {value} {unit} der Zeit</translation>
    </message>
    <message>
        <source>The newest data is at most {value} {unit} old, going by {element}</source>
        <translation>Die neuesten Daten sind höchstens {value} {unit} alt, gemessen an {element}</translation>
    </message>
    <message>
        <source>Updated every {value} {unit}</source>
        <translation>Aktualisiert alle {value} {unit}</translation>
    </message>
    <message>
        <source>Data is kept for {value} {unit}</source>
        <translation>Die Daten werden {value} {unit} aufbewahrt</translation>
    </message>
    <message>
        <source>Available {value} percent of the time</source>
        <translation>Verfügbar zu {value} Prozent der Zeit</translation>
    </message>
    <message>
        <source>Each delivery is ready by {value}</source>
        <translation>Jede Lieferung ist bereit bis {value}</translation>
    </message>
    <message>
        <source>A fault is noticed within {value} {unit}</source>
        <translation>Ein Fehler wird bemerkt binnen {value} {unit}</translation>
    </message>
    <message>
        <source>Consumers are told of a fault within {value} {unit}</source>
        <translation>Abnehmer erfahren von einem Fehler binnen {value} {unit}</translation>
    </message>
    <message>
        <source>A fault is repaired within {value} {unit}</source>
        <translation>Ein Fehler wird behoben binnen {value} {unit}</translation>
    </message>
    <message>
        <source>Available from {value}</source>
        <translation>Verfügbar ab {value}</translation>
    </message>
    <message>
        <source>Supported until {value}</source>
        <translation>Unterstützt bis {value}</translation>
    </message>
    <message>
        <source>Delivered until {value}</source>
        <translation>Geliefert bis {value}</translation>
    </message>
    <message>
        <source>In every row, {left} is {relation} {right}</source>
        <translation>In jeder Zeile ist {left} {relation} {right}</translation>
    </message>
    <message>
        <source>“%1” is empty in {mustBe} {unit}</source>
        <translation>„%1“ ist leer in {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” is missing in {mustBe} {unit}</source>
        <translation>„%1“ fehlt in {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” repeats in {mustBe} {unit}</source>
        <translation>„%1“ wiederholt sich in {mustBe} {unit}</translation>
    </message>
    <message>
        <source>The columns {properties} repeat together in {mustBe} {unit}</source>
        <translation>Die Spalten {properties} wiederholen sich gemeinsam in {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” always matches {pattern}</source>
        <translation>„%1“ passt immer zu {pattern}</translation>
    </message>
    <message>
        <source>“%1” is always one of {validValues}</source>
        <translation>„%1“ ist immer eines von {validValues}</translation>
    </message>
    <message>
        <source>“%1” is other than {validValues} in {mustBe} {unit}</source>
        <translation>„%1“ ist anders als {validValues} in {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” has {mustBe} rows</source>
        <translation>„%1“ hat {mustBe} Zeilen</translation>
    </message>
    <message>
        <source>You are renaming %1.</source>
        <translation>Sie benennen um: %1.</translation>
    </message>
    <message>
        <source>You are removing %1.</source>
        <translation>Sie entfernen %1.</translation>
    </message>
    <message>
        <source>You are deleting %1.</source>
        <translation>Sie löschen %1.</translation>
    </message>
    <message>
        <source>Your change to %1 breaks what it has promised.</source>
        <translation>Ihre Änderung an %1 bricht, was zugesagt war.</translation>
    </message>
    <message>
        <source>Ask to change it now</source>
        <translation>Sofort, mit Freigabe</translation>
    </message>
    <message>
        <source>They have to adapt before it is published. You send each owner a note.</source>
        <translation>Sie müssen sich vor der Veröffentlichung anpassen. Alle Verantwortlichen erhalten eine Nachricht von Ihnen.</translation>
    </message>
    <message>
        <source>Once the platform team has waived the notice.</source>
        <translation>Sobald das Plattformteam eine Ausnahme von der Frist gewährt.</translation>
    </message>
    <message>
        <source>Once these have approved: %1.</source>
        <translation>Sobald diese freigegeben haben: %1.</translation>
    </message>
    <message>
        <source>Keep both for a while</source>
        <translation>Vorerst beide behalten</translation>
    </message>
    <message>
        <source>Keep it for a while</source>
        <translation>Vorerst behalten</translation>
    </message>
    <message>
        <source>They go on reading the old name, and are told to move to the new one.</source>
        <translation>Sie lesen weiter den alten Namen und werden gebeten, zum neuen zu wechseln.</translation>
    </message>
    <message>
        <source>They go on reading it, and are told when it ends.</source>
        <translation>Sie lesen es weiter und erfahren, wann es endet.</translation>
    </message>
    <message>
        <source>Rename only in the contract</source>
        <translation>Nur im Vertrag umbenennen</translation>
    </message>
    <message>
        <source>Nothing changes for them, as the data keeps the old name.</source>
        <translation>Für sie ändert sich nichts, da die Daten den alten Namen behalten.</translation>
    </message>
    <message>
        <source>You can publish today.</source>
        <translation>Sie können heute veröffentlichen.</translation>
    </message>
    <message>
        <source>Start version %1</source>
        <translation>Version %1 beginnen</translation>
    </message>
    <message>
        <source>They stay on version %1 until they move. You deliver both meanwhile.</source>
        <translation>Sie bleiben bei Version %1, bis sie wechseln. Solange liefern Sie beide.</translation>
    </message>
    <message>
        <source>You can publish today. The old version can end on %1 at the earliest.</source>
        <translation>Sie können heute veröffentlichen. Die alte Version kann frühestens am %1 enden.</translation>
    </message>
    <message>
        <source>Its files on “%1”</source>
        <translation>Ihre Dateien auf „%1“</translation>
    </message>
    <message>
        <source>Its table for “%1”</source>
        <translation>Ihre Tabelle für „%1“</translation>
    </message>
    <message>
        <source>No contract would be found at “%1”. Name a .yaml file inside the repository.</source>
        <translation>Unter „%1“ würde kein Vertrag gefunden. Nennen Sie eine .yaml-Datei im Repository.</translation>
    </message>
    <message>
        <source>%1 is deprecated, and no day is set for its end.</source>
        <translation>%1 ist abgekündigt, und für das Ende steht kein Tag fest.</translation>
    </message>
    <message numerus="yes">
        <source>%1 goes in %n day(s), on %2.</source>
        <translation>
            <numerusform>%1 entfällt in %n Tag, am %2.</numerusform>
            <numerusform>%1 entfällt in %n Tagen, am %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may go at any moment, as its last day was %2.</source>
        <translation>%1 kann jederzeit entfallen, denn der letzte Tag war der %2.</translation>
    </message>
    <message>
        <source>Under the name %1.</source>
        <translation>Unter dem Namen %1.</translation>
    </message>
    <message>
        <source>None yet: until it is active, it may change at any time.</source>
        <translation>Noch keine: Bis er aktiv ist, kann er sich jederzeit ändern.</translation>
    </message>
    <message>
        <source>Nothing that you read is removed without your approval or a notice of %1.</source>
        <translation>Nichts, was Sie lesen, wird ohne Ihre Freigabe oder eine Frist entfernt. Die Frist: %1.</translation>
    </message>
    <message>
        <source>the same as</source>
        <translation>gleich</translation>
    </message>
    <message>
        <source>different from</source>
        <translation>ungleich</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>größer als</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>kleiner als</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>Why it ends</source>
        <translation>Warum es endet</translation>
    </message>
    <message>
        <source>Consumers are shown this.</source>
        <translation>Abnehmer sehen dies.</translation>
    </message>
    <message>
        <source>How long consumers are warned before something is removed. Left empty, the repository decides.</source>
        <translation>Wie lange Abnehmer gewarnt werden, bevor etwas entfernt wird. Bleibt es leer, entscheidet das Repository.</translation>
    </message>
    <message>
        <source>How long after it happened an event can still arrive.</source>
        <translation>Wie lange nach seinem Eintreten ein Ereignis noch ankommen kann.</translation>
    </message>
    <message>
        <source>Files in this repository</source>
        <translation>Dateien in diesem Repository</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Etwas anderes</translation>
    </message>
    <message>
        <source>The technology that holds the data.</source>
        <translation>Die Technik, in der die Daten liegen.</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n Stunde</numerusform>
            <numerusform>%n Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lies outside the repository, so the contract does not name it.</source>
        <translation>Die Datei liegt außerhalb des Repositorys, daher nennt der Vertrag sie nicht.</translation>
    </message>
    <message>
        <source>Filled in: the version %1 and the status draft.</source>
        <translation>Ergänzt: die Version %1 und der Status Entwurf.</translation>
    </message>
    <message>
        <source>%1 on the server</source>
        <translation>%1 auf dem Server</translation>
    </message>
    <message>
        <source>%1 is not on the server yet, so it has no updates. Publish it first.</source>
        <translation>%1 ist noch nicht auf dem Server und hat daher keine Neuigkeiten. Veröffentlichen Sie zuerst.</translation>
    </message>
    <message>
        <source>This repository has no server. Give its address in the Repository menu, or with git remote add.</source>
        <translation>Dieses Repository hat keinen Server. Geben Sie seine Adresse im Menü Repository an, oder mit git remote add.</translation>
    </message>
    <message>
        <source>The repository is locked by another Git program, or by one that crashed. If none is running, delete the lock file that Git names and try again.</source>
        <translation>Das Repository ist durch ein anderes oder ein abgestürztes Git-Programm gesperrt. Läuft keines, löschen Sie die von Git genannte Sperrdatei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Someone else has published this version. Get updates (git pull), then publish again.</source>
        <translation>Jemand anderes hat diese Version veröffentlicht. Holen Sie die Neuigkeiten (git pull) und veröffentlichen Sie erneut.</translation>
    </message>
    <message>
        <source>The server has newer changes on this branch. Get updates (git pull), then publish again.</source>
        <translation>Der Server hat neuere Änderungen in diesem Branch. Holen Sie die Neuigkeiten (git pull) und veröffentlichen Sie erneut.</translation>
    </message>
    <message>
        <source>The server refused the change. Do what it asks, or publish from a branch of your own.</source>
        <translation>Der Server hat die Änderung abgelehnt. Tun Sie, was er verlangt, oder veröffentlichen Sie aus einem eigenen Branch.</translation>
    </message>
    <message>
        <source>The server cannot be reached. Check the network and the server&apos;s address.</source>
        <translation>Der Server ist nicht erreichbar. Prüfen Sie das Netz und die Adresse des Servers.</translation>
    </message>
    <message>
        <source>The commit or its tag could not be signed. Check your signing key (git config user.signingkey).</source>
        <translation>Der Commit oder sein Tag konnte nicht signiert werden. Prüfen Sie Ihren Signaturschlüssel (git config user.signingkey).</translation>
    </message>
    <message>
        <source>A pre-push hook refused the change. Do what it asks and try again.</source>
        <translation>Ein Pre-Push-Hook hat die Änderung abgelehnt. Tun Sie, was er verlangt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Getting updates was interrupted at its very end. It is complete, with your edits.</source>
        <translation>Das Holen der Neuigkeiten wurde ganz am Ende unterbrochen. Es ist abgeschlossen, mit Ihren Änderungen.</translation>
    </message>
    <message>
        <source>Getting updates was interrupted. Your work is as it was before; get them again.</source>
        <translation>Das Holen der Neuigkeiten wurde unterbrochen. Ihre Arbeit ist wie zuvor; holen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Publish was interrupted, and the branch has been changed since. Nothing is lost, and a version may have been raised already. Review shows what is unpublished.</source>
        <translation>Das Veröffentlichen wurde unterbrochen, und der Branch wurde seither verändert. Nichts ist verloren, und eine Version kann schon erhöht sein. Review zeigt, was unveröffentlicht ist.</translation>
    </message>
    <message>
        <source>A further commit was made meanwhile (“%1”), so nothing was pushed. All commits stay. Look at the difference, then try again.</source>
        <translation>Inzwischen entstand ein weiterer Commit („%1“), daher wurde nichts gesendet. Alle Commits bleiben. Sehen Sie sich den Unterschied an und versuchen Sie es erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) in %1</source>
        <translation>
            <numerusform>%n Abnehmer in %1</numerusform>
            <numerusform>%n Abnehmer in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n domain(s)</source>
        <translation>
            <numerusform>%n Domäne</numerusform>
            <numerusform>%n Domänen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contract(s)</source>
        <translation>
            <numerusform>%Ln Vertrag</numerusform>
            <numerusform>%Ln Verträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s)</source>
        <translation>
            <numerusform>%n Abnehmer</numerusform>
            <numerusform>%n Abnehmer</numerusform>
        </translation>
    </message>
    <message>
        <source>The standard has no field “%1” here. Write its key, such as tags or description.usage.</source>
        <translation>Der Standard hat hier kein Feld „%1“. Schreiben Sie seinen Schlüssel, etwa tags oder description.usage.</translation>
    </message>
    <message>
        <source>Give this field a key of its own, which the standard does not have.</source>
        <translation>Geben Sie diesem Feld einen eigenen Schlüssel, den der Standard nicht hat.</translation>
    </message>
    <message>
        <source>There is no type “%1”. Use %2.</source>
        <translation>Es gibt keinen Typ „%1“. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>A field of the type choice, and no other, lists its “choices”.</source>
        <translation>Ein Feld vom Typ choice, und nur ein solches, nennt seine „choices“.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Wählen Sie eines von: %1.</translation>
    </message>
    <message>
        <source>Type a day, such as 2026-01-31.</source>
        <translation>Geben Sie einen Tag ein, etwa 2026-01-31.</translation>
    </message>
    <message>
        <source>Give one value.</source>
        <translation>Geben Sie einen einzelnen Wert an.</translation>
    </message>
    <message>
        <source>%1 lacks “%2”, which your company requires. Fill it in.</source>
        <translation>Bei %1 fehlt „%2“, was Ihr Unternehmen verlangt. Füllen Sie es aus.</translation>
    </message>
    <message>
        <source>“%1” is no value for “%2”.</source>
        <translation>„%1“ ist kein Wert für „%2“.</translation>
    </message>
    <message>
        <source>Take what the definition says</source>
        <translation>Übernehmen, was die Definition sagt</translation>
    </message>
    <message>
        <source>%1.%2 has departed from its shared definition %3 in: %4.</source>
        <translation>%1.%2 weicht von der gemeinsamen Definition %3 ab in: %4.</translation>
    </message>
    <message>
        <source>The shared definition of %1.%2 is not at %3 any more. Link it anew.</source>
        <translation>Die gemeinsame Definition von %1.%2 liegt nicht mehr unter %3. Verknüpfen Sie sie neu.</translation>
    </message>
    <message>
        <source>The fields that “forms” adds or requires are filled in, with values of their type.</source>
        <translation>Die Felder, die „forms“ hinzufügt oder verlangt, sind ausgefüllt, mit Werten ihres Typs.</translation>
    </message>
    <message>
        <source>A column says what its shared business definition says.</source>
        <translation>Eine Spalte sagt, was ihre gemeinsame fachliche Definition sagt.</translation>
    </message>
    <message>
        <source>A column&apos;s shared business definition is where its link says.</source>
        <translation>Die gemeinsame fachliche Definition einer Spalte liegt dort, wohin ihr Link zeigt.</translation>
    </message>
    <message>
        <source>“%1” is no duration. Write a number and a unit, such as 30 days.</source>
        <translation>„%1“ ist keine Dauer. Schreiben Sie Zahl und Einheit, etwa 30 days.</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of %1. Choose in its tab what to keep, then save.</source>
        <translation>Jemand anderes hat denselben Teil von %1 geändert. Wählen Sie im Tab der Datei, was bleibt, und speichern Sie dann.</translation>
    </message>
    <message>
        <source>Settle the conflict</source>
        <translation>Konflikt klären</translation>
    </message>
    <message>
        <source>Two windows had different unsaved edits to the same part of %1. The later ones are restored, and the other text is in %2.</source>
        <translation>Zwei Fenster hatten verschiedene ungespeicherte Änderungen am selben Teil von %1. Die späteren sind wiederhergestellt, der andere Text liegt in %2.</translation>
    </message>
    <message>
        <source>%1 has moved to %2.</source>
        <translation>%1 wurde nach %2 verschoben.</translation>
    </message>
    <message>
        <source>%1 is in the repository but is not checked out here, so it cannot be edited. Add its folder with git sparse-checkout add, or run git submodule update --init or git lfs pull.</source>
        <translation>%1 ist im Repository, aber hier nicht ausgecheckt und kann daher nicht bearbeitet werden. Fügen Sie den Ordner mit git sparse-checkout add hinzu, oder führen Sie git submodule update --init oder git lfs pull aus.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Speichern</translation>
    </message>
    <message numerus="yes">
        <source>Not saved: %n file(s). All others are.</source>
        <translation>
            <numerusform>Nicht gespeichert: %n Datei. Alle anderen sind es.</numerusform>
            <numerusform>Nicht gespeichert: %n Dateien. Alle anderen sind es.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 offending row(s)</source>
        <translation>
            <numerusform>%1 fehlerhafte Zeile</numerusform>
            <numerusform>%1 fehlerhafte Zeilen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln product(s)</source>
        <translation>
            <numerusform>%Ln Produkt</numerusform>
            <numerusform>%Ln Produkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s) and job(s)</source>
        <translation>
            <numerusform>%Ln Modell oder Job</numerusform>
            <numerusform>%Ln Modelle und Jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blind spot(s).</source>
        <translation>
            <numerusform>%Ln blinder Fleck.</numerusform>
            <numerusform>%Ln blinde Flecken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sent. Your change is kept on this computer, and nothing is lost. %1</source>
        <translation>Nicht gesendet. Ihre Änderung bleibt auf diesem Computer, und nichts ist verloren. %1</translation>
    </message>
    <message>
        <source>Published to %1.</source>
        <translation>Veröffentlicht in %1.</translation>
    </message>
    <message>
        <source>We would like to make the change on %1.</source>
        <translation>Wir möchten die Änderung am %1 vornehmen.</translation>
    </message>
    <message>
        <source>Approval by %1</source>
        <translation>Freigabe von %1</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Ausnahme</translation>
    </message>
    <message>
        <source>Deletion of %1</source>
        <translation>Löschung von %1</translation>
    </message>
    <message>
        <source>%1 with its subscriptions</source>
        <translation>%1 mit seinen Abonnements</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s)</source>
        <translation>
            <numerusform>%n weitere Datei</numerusform>
            <numerusform>%n weitere Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrived from %1: %2.</source>
        <translation>Angekommen von %1: %2.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>%1 lies outside the repository, where nobody else could find it. Copy it in first.</source>
        <translation>%1 liegt außerhalb des Repositorys, wo niemand sonst es fände. Kopieren Sie es zuerst hinein.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a contract or product. Mend it first.</source>
        <translation>%1 lässt sich nicht als Vertrag oder Produkt lesen. Korrigieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>%1 is in an older format. Convert it first.</source>
        <translation>%1 hat ein älteres Format. Konvertieren Sie es zuerst.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Neuer Ort</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>The file is saved, and gets this place in the repository. Its id stays, so its consumers notice nothing.</source>
        <translation>Die Datei wird gespeichert und erhält diesen Ort im Repository. Ihre Id bleibt, daher merken ihre Abnehmer nichts.</translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s) imported and saved.</source>
        <translation>
            <numerusform>%n Vertrag importiert und gespeichert.</numerusform>
            <numerusform>%n Verträge importiert und gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Creates %n contract(s).</source>
        <translation>
            <numerusform>Erstellt %n Vertrag.</numerusform>
            <numerusform>Erstellt %n Verträge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns from a file or table</source>
        <translation>Spalten aus einer Datei oder Tabelle</translation>
    </message>
    <message>
        <source>Check the ticks. They are suggestions.</source>
        <translation>Prüfen Sie die Haken. Es sind Vorschläge.</translation>
    </message>
    <message>
        <source>Add these columns</source>
        <translation>Diese Spalten hinzufügen</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Die andere Fassung</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Mine (%1)</source>
        <translation>Meine (%1)</translation>
    </message>
    <message>
        <source>Combine them</source>
        <translation>Beide verbinden</translation>
    </message>
    <message>
        <source>The combined text</source>
        <translation>Der verbundene Text</translation>
    </message>
    <message>
        <source>You and someone else have changed these fields. Choose what to keep; everything else merges by itself.</source>
        <translation>Sie und jemand anderes haben diese Felder geändert. Wählen Sie, was bleibt; alles andere wird von selbst zusammengeführt.</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>Adresse des Servers</translation>
    </message>
    <message>
        <source>Keep it although it does not answer now</source>
        <translation>Behalten, obwohl sie jetzt nicht antwortet</translation>
    </message>
    <message>
        <source>Create an empty repository on your Git server, and paste its address. Publish then sends your changes there.</source>
        <translation>Legen Sie auf Ihrem Git-Server ein leeres Repository an und fügen Sie seine Adresse ein. Veröffentlichen sendet Ihre Änderungen dann dorthin.</translation>
    </message>
    <message>
        <source>Publish sends your changes here, and updates come from here.</source>
        <translation>Veröffentlichen sendet Ihre Änderungen hierher, und Neuigkeiten kommen von hier.</translation>
    </message>
    <message>
        <source>Test and keep</source>
        <translation>Testen und behalten</translation>
    </message>
    <message>
        <source>Trying the address</source>
        <translation>Die Adresse wird getestet</translation>
    </message>
    <message>
        <source>Getting updates</source>
        <translation>Neuigkeiten werden geholt</translation>
    </message>
    <message>
        <source>The request is in %1. Nothing is sent until you publish.</source>
        <translation>Die Anfrage steht in %1. Gesendet wird erst, wenn Sie veröffentlichen.</translation>
    </message>
    <message>
        <source>Change something that others use</source>
        <translation>Etwas ändern, das andere nutzen</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Diesen Weg gehen</translation>
    </message>
    <message>
        <source>For consumers</source>
        <translation>Für Abnehmer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>What to use instead</source>
        <translation>Stattdessen zu nutzen</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Letzter Tag</translation>
    </message>
    <message>
        <source>Tell consumers when the old version ends</source>
        <translation>Abnehmern sagen, wann die alte Version endet</translation>
    </message>
    <message>
        <source>Also propose the new name in their files. They still have to approve.</source>
        <translation>Den neuen Namen auch in ihren Dateien vorschlagen. Freigeben müssen sie trotzdem.</translation>
    </message>
    <message>
        <source>The server&apos;s default branch</source>
        <translation>Der Standard-Branch des Servers</translation>
    </message>
    <message>
        <source>Forward: today&apos;s consumers can read tomorrow&apos;s data. Backward: old data satisfies the new contract. Full: both. Without a notice period, a sunset must give 30 days.</source>
        <translation>Forward: Heutige Abnehmer können die Daten von morgen lesen. Backward: Alte Daten erfüllen den neuen Vertrag. Full: beides. Ohne Ankündigungsfrist muss ein Enddatum 30 Tage lassen.</translation>
    </message>
    <message>
        <source>Someone else has changed the policy meanwhile, and nothing was applied. Apply again.</source>
        <translation>Jemand anderes hat die Richtlinie inzwischen geändert, und nichts wurde übernommen. Übernehmen Sie erneut.</translation>
    </message>
    <message>
        <source>The ticked files are checked again and published on this computer only, as there is no server.</source>
        <translation>Die angehakten Dateien werden erneut geprüft und nur auf diesem Computer veröffentlicht, da es keinen Server gibt.</translation>
    </message>
    <message>
        <source>The ticked files are checked again and sent to %1.</source>
        <translation>Die angehakten Dateien werden erneut geprüft und an %1 gesendet.</translation>
    </message>
    <message>
        <source>Earlier changes that go along</source>
        <translation>Frühere Änderungen, die mitgehen</translation>
    </message>
    <message>
        <source>There may be updates that you do not have. %1</source>
        <translation>Es kann Neuigkeiten geben, die Sie nicht haben. %1</translation>
    </message>
    <message>
        <source>No file has changed since</source>
        <translation>Seither hat sich keine Datei geändert</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier change(s) going along</source>
        <translation>
            <numerusform>%n frühere Änderung geht mit</numerusform>
            <numerusform>%n frühere Änderungen gehen mit</numerusform>
        </translation>
    </message>
    <message>
        <source>Recorded in %1. Nobody else sees it until you publish.</source>
        <translation>In %1 festgehalten. Niemand sonst sieht es, bis Sie veröffentlichen.</translation>
    </message>
    <message>
        <source>Choose a way out…</source>
        <translation>Ausweg wählen…</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Check whatever else sends changes from this computer</source>
        <translation>Auch prüfen, was sonst Änderungen von diesem Computer sendet</translation>
    </message>
    <message>
        <source>%1 exists. Choose another id or domain, or use Update from source.</source>
        <translation>%1 existiert bereits. Wählen Sie eine andere Id oder Domäne, oder nutzen Sie „Aus der Quelle aktualisieren“.</translation>
    </message>
    <message>
        <source>You can publish today. After its last day, %1 at the earliest, it may go without approval.</source>
        <translation>Sie können heute veröffentlichen. Nach dem letzten Tag, frühestens am %1, darf es ohne Freigabe entfallen.</translation>
    </message>
    <message>
        <source>%1 holds personal or restricted data and does not say how long. Promise how long it is kept.</source>
        <translation>%1 enthält personenbezogene oder beschränkte Daten und sagt nicht, wie lange. Sagen Sie zu, wie lange sie aufbewahrt werden.</translation>
    </message>
    <message>
        <source>%1 would lose track of it, as they name its file. Keep the name %2.</source>
        <translation>%1 würden ihn nicht mehr finden, da sie seine Datei nennen. Behalten Sie den Namen %2.</translation>
    </message>
    <message>
        <source>A rule that compares two columns names columns that exist.</source>
        <translation>Eine Regel, die zwei Spalten vergleicht, nennt vorhandene Spalten.</translation>
    </message>
    <message>
        <source>A service level&apos;s time has a number and a known unit, and its share is at most 100.</source>
        <translation>Die Zeit einer Zusage hat eine Zahl und eine bekannte Einheit, und ihr Anteil ist höchstens 100.</translation>
    </message>
    <message>
        <source>“%1” is no share of the time. Give a number up to 100, such as 99.9.</source>
        <translation>„%1“ ist kein Anteil der Zeit. Geben Sie eine Zahl bis 100 an, etwa 99.9.</translation>
    </message>
    <message>
        <source>“%1” is no length of time. Write a number and a unit, such as 30 days.</source>
        <translation>„%1“ ist keine Dauer. Schreiben Sie eine Zahl und eine Einheit, etwa 30 days.</translation>
    </message>
    <message>
        <source>Everything else is saved.</source>
        <translation>Alles andere ist gespeichert.</translation>
    </message>
    <message>
        <source>Published to %1 on this computer only, as this repository has no server. To share it, give the server&apos;s address in the Repository menu.</source>
        <translation>Nur auf diesem Computer in %1 veröffentlicht, da dieses Repository keinen Server hat. Zum Teilen geben Sie die Adresse des Servers im Menü Repository an.</translation>
    </message>
    <message>
        <source>Last day, from %1</source>
        <translation>Letzter Tag, ab %1</translation>
    </message>
    <message>
        <source>Only your answer is sent. The change itself cannot land yet.</source>
        <translation>Nur Ihre Antwort wird gesendet. Die Änderung selbst kann noch nicht übernommen werden.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Split it.</source>
        <translation>Sie ist größer als die Grenze von %1 MB. Teilen Sie sie.</translation>
    </message>
    <message>
        <source>It is not text. Save it again as text.</source>
        <translation>Sie ist kein Text. Speichern Sie sie erneut als Text.</translation>
    </message>
    <message>
        <source>Line %1 is not LookML. Correct it.</source>
        <translation>Zeile %1 ist kein LookML. Korrigieren Sie sie.</translation>
    </message>
    <message>
        <source>The SQL that starts on line %1 does not end in “;;”. Correct it.</source>
        <translation>Das SQL ab Zeile %1 endet nicht mit „;;“. Korrigieren Sie es.</translation>
    </message>
    <message>
        <source>It is not valid JSON. Save it again from the program that made it.</source>
        <translation>Sie ist kein gültiges JSON. Speichern Sie sie erneut aus dem Programm, das sie erzeugt hat.</translation>
    </message>
    <message>
        <source>It is not valid XML. Save it again from Tableau.</source>
        <translation>Sie ist kein gültiges XML. Speichern Sie sie erneut aus Tableau.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>SQL view</source>
        <translation>SQL-View</translation>
    </message>
    <message>
        <source>SQL load</source>
        <translation>SQL-Ladeskript</translation>
    </message>
    <message>
        <source>dbt model</source>
        <translation>dbt-Modell</translation>
    </message>
    <message>
        <source>dbt snapshot</source>
        <translation>dbt-Snapshot</translation>
    </message>
    <message>
        <source>dbt exposure</source>
        <translation>dbt-Exposure</translation>
    </message>
    <message>
        <source>dbt semantic model</source>
        <translation>semantisches dbt-Modell</translation>
    </message>
    <message>
        <source>dbt metric</source>
        <translation>dbt-Metrik</translation>
    </message>
    <message>
        <source>SQLMesh model</source>
        <translation>SQLMesh-Modell</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python-Code</translation>
    </message>
    <message>
        <source>Looker view</source>
        <translation>Looker-View</translation>
    </message>
    <message>
        <source>Power BI table</source>
        <translation>Power-BI-Tabelle</translation>
    </message>
    <message>
        <source>Tableau data source</source>
        <translation>Tableau-Datenquelle</translation>
    </message>
    <message>
        <source>Metabase question</source>
        <translation>Metabase-Frage</translation>
    </message>
    <message>
        <source>Superset asset</source>
        <translation>Superset-Objekt</translation>
    </message>
    <message>
        <source>Cube model</source>
        <translation>Cube-Modell</translation>
    </message>
    <message>
        <source>ephemeral models, which are no tables</source>
        <translation>flüchtige Modelle, die keine Tabellen sind</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>%1 is mapped to “%2”, which is no table of a contract. Write its id, or ID#OBJECT.</source>
        <translation>%1 ist „%2“ zugeordnet, das keine Tabelle eines Vertrags ist. Schreiben Sie dessen ID oder ID#OBJECT.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3, so its readers count for neither. Write its schema, or map it under “lineage.tables”.</source>
        <translation>%1 könnte %2 oder %3 sein, daher zählen die Leser für keines von beiden. Nennen Sie das Schema, oder ordnen Sie es unter „lineage.tables“ zu.</translation>
    </message>
    <message>
        <source>Which columns it reads cannot be seen</source>
        <translation>Welche Spalten gelesen werden, ist nicht zu sehen</translation>
    </message>
    <message>
        <source>a part of its SQL could not be followed</source>
        <translation>ein Teil des SQL ließ sich nicht verfolgen</translation>
    </message>
    <message>
        <source>It needs the table, and none of its columns</source>
        <translation>Braucht die Tabelle, aber keine ihrer Spalten</translation>
    </message>
    <message>
        <source>Its SQL is copied in</source>
        <translation>Sein SQL ist hineinkopiert</translation>
    </message>
    <message>
        <source>Named, though no output comes from it</source>
        <translation>Genannt, obwohl keine Ausgabe daraus entsteht</translation>
    </message>
    <message>
        <source>It may read this, where the code could not be followed</source>
        <translation>Vielleicht gelesen, wo sich der Code nicht verfolgen ließ</translation>
    </message>
    <message>
        <source>%1 is not in this working copy. It may be on the base branch, or have been deleted.</source>
        <translation>%1 ist nicht in dieser Arbeitskopie. Die Datei liegt vielleicht auf dem Basis-Branch oder wurde gelöscht.</translation>
    </message>
    <message>
        <source>The settings map a table to something that is no contract&apos;s table.</source>
        <translation>Die Einstellungen ordnen eine Tabelle etwas zu, das keine Tabelle eines Vertrags ist.</translation>
    </message>
    <message>
        <source>Could be %1</source>
        <translation>Könnte sein: %1</translation>
    </message>
    <message>
        <source>May be %1; not counted, as neither schema nor column is named</source>
        <translation>Vielleicht %1; zählt nicht, da weder Schema noch Spalte genannt ist</translation>
    </message>
    <message>
        <source>Taken for %1 by its name</source>
        <translation>Dem Namen nach für %1 gehalten</translation>
    </message>
    <message>
        <source>Not taken for %1, which has its name</source>
        <translation>Nicht für das gleichnamige %1 gehalten</translation>
    </message>
    <message>
        <source>Mapped to %1</source>
        <translation>%1 zugeordnet</translation>
    </message>
    <message>
        <source>Marked as no contract&apos;s</source>
        <translation>Als keinem Vertrag zugehörig markiert</translation>
    </message>
    <message>
        <source>No contract has this table</source>
        <translation>Kein Vertrag hat diese Tabelle</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Use %2.</source>
        <translation>Es gibt keinen Dialekt „%1“. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>No editor was found. Set the environment variable VISUAL to yours, and start Meshwright again.</source>
        <translation>Es wurde kein Editor gefunden. Setzen Sie die Umgebungsvariable VISUAL auf Ihren, und starten Sie Meshwright neu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code file(s)</source>
        <translation>
            <numerusform>%Ln Codedatei</numerusform>
            <numerusform>%Ln Codedateien</numerusform>
        </translation>
    </message>
    <message>
        <source>Searched %1; no code outside “lineage.code”, and no other repository.</source>
        <translation>Durchsucht: %1; kein Code außerhalb von „lineage.code“ und kein anderes Repository.</translation>
    </message>
    <message>
        <source>Searched %1; no tests, examples, docs, packages, build output or other repository.</source>
        <translation>Durchsucht: %1; keine Tests, Beispiele, Dokumentation, Pakete, Build-Ausgaben oder anderen Repositorys.</translation>
    </message>
    <message>
        <source>%1 was taken to read %2, by the name of a table, and no longer is.</source>
        <translation>%1 galt wegen eines Tabellennamens als Leser von %2 und gilt nicht mehr als solcher.</translation>
    </message>
    <message>
        <source>This change takes %1 out of it, which others still read.</source>
        <translation>Diese Änderung entfernt daraus %1, das andere noch lesen.</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 nennt %2 noch.</translation>
    </message>
    <message>
        <source>Code reads a table with the name of one that changes, and is not counted as its consumer.</source>
        <translation>Code liest eine Tabelle, die wie eine geänderte heißt, und zählt nicht als deren Abnehmer.</translation>
    </message>
    <message>
        <source>Its SQL nests or branches too much to be followed. Split it.</source>
        <translation>Ihr SQL ist zu tief verschachtelt oder zu verzweigt, um es zu verfolgen. Teilen Sie es.</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Every column is read, or may be.</source>
        <translation>Jede Spalte wird gelesen oder könnte es werden.</translation>
    </message>
    <message>
        <source>Nobody was seen to read %1.</source>
        <translation>Kein Leser gefunden für %1.</translation>
    </message>
    <message>
        <source>%1 reads %2, which could not be matched to %3, and is not counted as its consumer. Say what that table is under “lineage.tables”.</source>
        <translation>%1 liest %2, das sich %3 nicht zuordnen ließ, und zählt nicht als dessen Abnehmer. Geben Sie unter „lineage.tables“ an, was diese Tabelle ist.</translation>
    </message>
    <message>
        <source>Make the large one, of 50 domains and 1,000 contracts</source>
        <translation>Die große anlegen, mit 50 Domänen und 1.000 Verträgen</translation>
    </message>
    <message>
        <source>List where personal data flows, by domain</source>
        <translation>Nach Domäne auflisten, wohin personenbezogene Daten fließen</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Verträge</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>Make its checks pass</source>
        <translation>Die Prüfungen bestehen lassen</translation>
    </message>
    <message>
        <source>Run its checks</source>
        <translation>Die Prüfungen ausführen</translation>
    </message>
    <message>
        <source>%1 is not in the graph. It may be deleted, or cannot be read.</source>
        <translation>%1 ist nicht im Graphen. Es ist vielleicht gelöscht oder nicht lesbar.</translation>
    </message>
    <message>
        <source>The filter hides %L1.</source>
        <translation>Der Filter verbirgt %L1.</translation>
    </message>
    <message>
        <source>Direct and further</source>
        <translation>Direkt und weiter</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Direkt</translation>
    </message>
    <message>
        <source>%1 or more steps</source>
        <translation>%1 oder mehr Schritte</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) are not affected.</source>
        <translation>
            <numerusform>%Ln weiterer ist nicht betroffen.</numerusform>
            <numerusform>%Ln weitere sind nicht betroffen.</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>Who breaks with my change?</source>
        <translation>Wen trifft meine Änderung?</translation>
    </message>
    <message>
        <source>Your working change</source>
        <translation>Ihre laufende Änderung</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln Spalte</numerusform>
            <numerusform>%Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>More in %1</source>
        <translation>Weitere in %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more domain(s)</source>
        <translation>
            <numerusform>%Ln weitere Domäne</numerusform>
            <numerusform>%Ln weitere Domänen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden by the filter</source>
        <translation>Vom Filter verborgen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln Abhängigkeit</numerusform>
            <numerusform>%Ln Abhängigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 direct</source>
        <translation>%L1 direkt</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>liest %1</translation>
    </message>
    <message>
        <source>Who depends on whom?</source>
        <translation>Wer hängt von wem ab?</translation>
    </message>
    <message>
        <source>%1 in %2. The domain of a column reads from the domain of a row.</source>
        <translation>%1 in %2. Die Domäne einer Spalte liest von der Domäne einer Zeile.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>A dependency is one contract or model and one of its direct consumers. Choose a cell to list them, or a domain to see it in the middle.</source>
        <translation>Eine Abhängigkeit ist ein Vertrag oder Modell mit einem seiner direkten Abnehmer. Wählen Sie eine Zelle, um sie aufzulisten, oder eine Domäne, um sie in der Mitte zu sehen.</translation>
    </message>
    <message>
        <source>Supplies %L1, uses %L2</source>
        <translation>Liefert %L1, nutzt %L2</translation>
    </message>
    <message>
        <source>There is no domain %1 any more.</source>
        <translation>Die Domäne %1 gibt es nicht mehr.</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>Lieferanten</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>Kunden</translation>
    </message>
    <message>
        <source>On its suppliers</source>
        <translation>Von ihren Lieferanten</translation>
    </message>
    <message>
        <source>Of its customers</source>
        <translation>Ihrer Kunden</translation>
    </message>
    <message>
        <source>Within it</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>Whom does %1 depend on, and who on it?</source>
        <translation>Von wem hängt %1 ab, und wer von ihr?</translation>
    </message>
    <message>
        <source>Dependencies: %L1 on its suppliers, %L2 of its customers on it, and %L3 within it.</source>
        <translation>Abhängigkeiten: %L1 von ihren Lieferanten, %L2 ihrer Kunden von ihr und %L3 innerhalb.</translation>
    </message>
    <message>
        <source>Possibly unprotected</source>
        <translation>Vielleicht ungeschützt</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>Where does personal data flow?</source>
        <translation>Wohin fließen personenbezogene Daten?</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>Columns that are classified as personal or restricted, or tagged pii, and all that lineage takes them to.</source>
        <translation>Spalten, die als personenbezogen oder beschränkt eingestuft oder mit pii markiert sind, und alles, wohin sie gelangen.</translation>
    </message>
    <message>
        <source>Starts here</source>
        <translation>Beginnt hier</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>refers to %1</source>
        <translation>verweist auf %1</translation>
    </message>
    <message>
        <source>is published by %1</source>
        <translation>wird von %1 veröffentlicht</translation>
    </message>
    <message>
        <source>possibly from %1</source>
        <translation>vielleicht aus %1</translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation>Gesehen in %1</translation>
    </message>
    <message>
        <source>Requested in %1</source>
        <translation>Angefragt in %1</translation>
    </message>
    <message>
        <source>Declared in %1</source>
        <translation>Angegeben in %1</translation>
    </message>
    <message>
        <source>It has no contract, and nothing was seen to build it.</source>
        <translation>Es hat keinen Vertrag, und nichts wurde gesehen, das es erzeugt.</translation>
    </message>
    <message>
        <source>The data starts here.</source>
        <translation>Hier beginnen die Daten.</translation>
    </message>
    <message>
        <source>It names no source of its own.</source>
        <translation>Es nennt keine eigene Quelle.</translation>
    </message>
    <message>
        <source>%1 has no %2, so this is about all of it. My change shows whom a removal reaches.</source>
        <translation>%1 hat kein %2, daher geht es hier um das Ganze. „Meine Änderung“ zeigt, wen ein Entfernen trifft.</translation>
    </message>
    <message>
        <source>Who breaks if %1 is removed?</source>
        <translation>Wen trifft es, wenn %1 entfernt wird?</translation>
    </message>
    <message>
        <source>Who breaks if %1 becomes %2?</source>
        <translation>Wen trifft es, wenn %1 zu %2 wird?</translation>
    </message>
    <message>
        <source>Who feels it if %1 is late by %2?</source>
        <translation>Wer spürt es, wenn sich %1 um %2 verspätet?</translation>
    </message>
    <message>
        <source>Who breaks if %1 changes?</source>
        <translation>Wen trifft es, wenn sich %1 ändert?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>Woher kommt %1?</translation>
    </message>
    <message>
        <source>No source is declared, and none was seen in code.</source>
        <translation>Es ist keine Quelle angegeben, und im Code wurde keine gesehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s): %1.</source>
        <translation>
            <numerusform>%Ln Quelle: %1.</numerusform>
            <numerusform>%Ln Quellen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 direct, %L2 in all</source>
        <translation>%L1 direkt, %L2 insgesamt</translation>
    </message>
    <message>
        <source>Indirect</source>
        <translation>Indirekt</translation>
    </message>
    <message>
        <source>On the way, and not counted</source>
        <translation>Auf dem Weg, nicht gezählt</translation>
    </message>
    <message>
        <source>Not affected</source>
        <translation>Nicht betroffen</translation>
    </message>
    <message>
        <source>Its declared fields are untouched</source>
        <translation>Seine deklarierten Felder sind unberührt</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>Als Ganzes</translation>
    </message>
    <message>
        <source>Passes it on</source>
        <translation>Reicht es weiter</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>Niemand verantwortlich</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Geschützt</translation>
    </message>
    <message>
        <source>Protection lost</source>
        <translation>Schutz verloren</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Ungeschützt</translation>
    </message>
    <message>
        <source>Reads it</source>
        <translation>Liest es</translation>
    </message>
    <message>
        <source>%1, which has no commit</source>
        <translation>%1, ohne Commit</translation>
    </message>
    <message>
        <source>%1, %2 at %3</source>
        <translation>%1, %2 bei %3</translation>
    </message>
    <message>
        <source>%1, with changes that are not committed</source>
        <translation>%1, mit Änderungen ohne Commit</translation>
    </message>
    <message>
        <source>Age, in the unit of its promise</source>
        <translation>Alter, in der Einheit der Zusage</translation>
    </message>
    <message>
        <source>Age in minutes</source>
        <translation>Alter in Minuten</translation>
    </message>
    <message>
        <source>Age in hours</source>
        <translation>Alter in Stunden</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>Alter in Tagen</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Result of the query</source>
        <translation>Ergebnis der Abfrage</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Offending rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Percent of checks</source>
        <translation>Prozent der Prüfungen</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>No column is classified or tagged as personal.</source>
        <translation>Keine Spalte ist als personenbezogen eingestuft oder markiert.</translation>
    </message>
    <message>
        <source>It starts in %1, and was not seen to reach anyone else.</source>
        <translation>Sie beginnen in %1 und erreichen, soweit zu sehen, niemanden sonst.</translation>
    </message>
    <message>
        <source>It starts in %1, and reaches %2.</source>
        <translation>Sie beginnen in %1 und erreichen %2.</translation>
    </message>
    <message numerus="yes">
        <source>Protection is lost in %Ln column(s).</source>
        <translation>
            <numerusform>In %Ln Spalte geht der Schutz verloren.</numerusform>
            <numerusform>In %Ln Spalten geht der Schutz verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Direct consumers</source>
        <translation>Direkte Abnehmer</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Deklariert</translation>
    </message>
    <message>
        <source>Seen in code</source>
        <translation>Im Code gesehen</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Publishes</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>From supplier to customer, with the number of dependencies</source>
        <translation>Vom Lieferanten zum Kunden, mit der Zahl der Abhängigkeiten</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>Kein Vertrag</translation>
    </message>
    <message>
        <source>Last checks</source>
        <translation>Letzte Prüfungen</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Abnehmer</translation>
    </message>
    <message>
        <source>Dependencies; the stronger, the more</source>
        <translation>Abhängigkeiten; je kräftiger, desto mehr</translation>
    </message>
    <message>
        <source>Closes a cycle</source>
        <translation>Schließt einen Zyklus</translation>
    </message>
    <message>
        <source>Within a domain</source>
        <translation>Innerhalb einer Domäne</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>The number beside a name is its total.</source>
        <translation>Die Zahl neben einem Namen ist seine Summe.</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Weiter entfernt</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln column(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Spalte</numerusform>
            <numerusform>%L1 von %Ln Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>The value</source>
        <translation>Der Wert</translation>
    </message>
    <message>
        <source>Keys, joins and filters</source>
        <translation>Schlüssel, Joins und Filter</translation>
    </message>
    <message numerus="yes">
        <source>It is possibly lost in %Ln place(s).</source>
        <translation>
            <numerusform>An %Ln Stelle geht der Schutz vielleicht verloren.</numerusform>
            <numerusform>An %Ln Stellen geht der Schutz vielleicht verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) not drawn</source>
        <translation>
            <numerusform>%Ln Verbindung nicht gezeichnet</numerusform>
            <numerusform>%Ln Verbindungen nicht gezeichnet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) bundled</source>
        <translation>
            <numerusform>%Ln Verbindung gebündelt</numerusform>
            <numerusform>%Ln Verbindungen gebündelt</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to add to the dbt project.</source>
        <translation>Dem dbt-Projekt ist nichts hinzuzufügen.</translation>
    </message>
    <message>
        <source>Nothing was written. Add --write to make these changes.</source>
        <translation>Es wurde nichts geschrieben. Ergänzen Sie --write, um diese Änderungen vorzunehmen.</translation>
    </message>
    <message>
        <source>--into and --write edit a dbt project. Write: meshwright export dbt FILE --into PROJECT --write</source>
        <translation>--into und --write bearbeiten ein dbt-Projekt. Schreiben Sie: meshwright export dbt FILE --into PROJECT --write</translation>
    </message>
    <message>
        <source>%1 is a contract and was left as it is. Choose another file, or replace it with --force.</source>
        <translation>%1 ist ein Vertrag und blieb unverändert. Wählen Sie eine andere Datei oder ersetzen Sie ihn mit --force.</translation>
    </message>
    <message>
        <source>For dbt: show how the types and tests go into this project&apos;s, or this file&apos;s, YAML</source>
        <translation>Für dbt: zeigen, wie Typen und Tests in das YAML dieses Projekts oder dieser Datei kommen</translation>
    </message>
    <message>
        <source>With --into: make the changes</source>
        <translation>Mit --into: die Änderungen vornehmen</translation>
    </message>
    <message>
        <source>%1 takes a day as YYYY-MM-DD, not “%2”.</source>
        <translation>%1 erwartet einen Tag als JJJJ-MM-TT, nicht „%2“.</translation>
    </message>
    <message>
        <source>MESHWRIGHT_DOMAIN is set, and overrides this.</source>
        <translation>MESHWRIGHT_DOMAIN ist gesetzt und hat Vorrang.</translation>
    </message>
    <message>
        <source>Git does not know who you are.</source>
        <translation>Git weiß nicht, wer Sie sind.</translation>
    </message>
    <message>
        <source>No domain is yours. Choose with --domain.</source>
        <translation>Keine Domäne ist Ihre. Wählen Sie mit --domain.</translation>
    </message>
    <message>
        <source>Your domains: %1</source>
        <translation>Ihre Domänen: %1</translation>
    </message>
    <message>
        <source>Perhaps %1: %2.</source>
        <translation>Vielleicht %1: %2.</translation>
    </message>
    <message>
        <source>Say which request is meant, with --name.</source>
        <translation>Nennen Sie die gemeinte Anfrage mit --name.</translation>
    </message>
    <message>
        <source>Say which domains are yours first: meshwright whoami --domain DOMAIN.</source>
        <translation>Nennen Sie zuerst Ihre Domänen: meshwright whoami --domain DOMÄNE.</translation>
    </message>
    <message>
        <source>This is the inbox as it was last fetched. There may be more.</source>
        <translation>Dies ist der Eingang, wie er zuletzt abgerufen wurde. Es kann mehr geben.</translation>
    </message>
    <message numerus="yes">
        <source>Posted %n new item(s).</source>
        <translation>
            <numerusform>%n neuen Eintrag gesendet.</numerusform>
            <numerusform>%n neue Einträge gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left for you: %1</source>
        <translation>Bleibt für Sie: %1</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n file(s). Copies of them as they were are in %1.</source>
        <translation>
            <numerusform>%n Datei bearbeitet. Eine Kopie des alten Stands liegt in %1.</numerusform>
            <numerusform>%n Dateien bearbeitet. Kopien des alten Stands liegen in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has to change.</source>
        <translation>Nichts muss sich ändern.</translation>
    </message>
    <message>
        <source>Show or set the domains that are yours in this repository</source>
        <translation>Ihre Domänen in diesem Repository zeigen oder festlegen</translation>
    </message>
    <message>
        <source>One of yours; repeat it for more, or give &quot;&quot; for none</source>
        <translation>Eine Ihrer Domänen; für weitere wiederholen, oder &quot;&quot; für keine</translation>
    </message>
    <message>
        <source>Ask the consumers: raise versions, commit the change as request/NAME and push that</source>
        <translation>Die Abnehmer fragen: Versionen erhöhen, die Änderung als request/NAME committen und pushen</translation>
    </message>
    <message>
        <source>Its name; that of one of yours amends it</source>
        <translation>Ihr Name; der einer eigenen Anfrage ändert diese</translation>
    </message>
    <message>
        <source>The reason; for an amendment, a note on it</source>
        <translation>Der Grund; bei einer Nachbesserung eine Notiz dazu</translation>
    </message>
    <message>
        <source>The day on which you would like to publish, as YYYY-MM-DD</source>
        <translation>Der Tag, an dem Sie veröffentlichen möchten, als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Only change its day or add a note, or send it again</source>
        <translation>Nur den Tag ändern, eine Notiz anfügen oder erneut senden</translation>
    </message>
    <message>
        <source>Add the edits of your own files to another domain&apos;s request</source>
        <translation>Die Änderungen Ihrer eigenen Dateien der Anfrage einer anderen Domäne hinzufügen</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>Sie zurückziehen</translation>
    </message>
    <message>
        <source>Fetch, send the answers that wait, and list what waits for your domains</source>
        <translation>Abrufen, wartende Antworten senden und auflisten, was auf Ihre Domänen wartet</translation>
    </message>
    <message>
        <source>Do not fetch</source>
        <translation>Nicht abrufen</translation>
    </message>
    <message>
        <source>Post the new items to the address in MESHWRIGHT_WEBHOOK or the keychain</source>
        <translation>Die neuen Einträge an die Adresse in MESHWRIGHT_WEBHOOK oder im Schlüsselbund senden</translation>
    </message>
    <message>
        <source>Drop your unsent answers to this request</source>
        <translation>Ihre nicht gesendeten Antworten auf diese Anfrage verwerfen</translation>
    </message>
    <message>
        <source>Object to a request for your domain, or ask for a later day</source>
        <translation>Einer Anfrage für Ihre Domäne widersprechen oder um einen späteren Tag bitten</translation>
    </message>
    <message>
        <source>The request&apos;s name</source>
        <translation>Der Name der Anfrage</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Only ask to wait until this day, as YYYY-MM-DD</source>
        <translation>Nur bitten, bis zu diesem Tag zu warten, als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Move a consumer to new names, replacements or a new major version</source>
        <translation>Einen Abnehmer auf neue Namen, Nachfolger oder eine neue Hauptversion umstellen</translation>
    </message>
    <message>
        <source>The id of a consumer or a product, or a domain</source>
        <translation>Die ID eines Abnehmers oder Produkts, oder eine Domäne</translation>
    </message>
    <message>
        <source>An open request that brings that version</source>
        <translation>Eine offene Anfrage, die diese Version bringt</translation>
    </message>
    <message>
        <source>Show the edits, and write nothing</source>
        <translation>Die Änderungen zeigen und nichts schreiben</translation>
    </message>
    <message>
        <source>A request goes out whatever its verdict. It is checked when it lands.</source>
        <translation>Eine Anfrage geht unabhängig vom Urteil hinaus. Geprüft wird sie bei der Übernahme.</translation>
    </message>
    <message>
        <source>Name the consumer or domain that approves, or the request with --request.</source>
        <translation>Nennen Sie den Abnehmer oder die Domäne, die zustimmt, oder die Anfrage mit --request.</translation>
    </message>
    <message>
        <source>Land this request: take in its answers and the base branch, check, merge, tag and push</source>
        <translation>Diese Anfrage übernehmen: Antworten und Basis-Branch einholen, prüfen, zusammenführen, taggen und pushen</translation>
    </message>
    <message>
        <source>Answer this request for your domain and push the answer; no working file changes</source>
        <translation>Diese Anfrage für Ihre Domäne beantworten und die Antwort pushen; keine Arbeitsdatei ändert sich</translation>
    </message>
    <message>
        <source>With --request: agree only from this day on, as YYYY-MM-DD</source>
        <translation>Mit --request: erst ab diesem Tag zustimmen, als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>A comment names the older format&apos;s schema for editors. Change or remove it.</source>
        <translation>Ein Kommentar nennt Editoren das Schema des älteren Formats. Ändern oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>Both %1 and %2 describe “%3”. Name one file or project.</source>
        <translation>Sowohl %1 als auch %2 beschreiben „%3“. Nennen Sie eine einzelne Datei oder ein einzelnes Projekt.</translation>
    </message>
    <message>
        <source>models with versions</source>
        <translation>Modelle mit Versionen</translation>
    </message>
    <message>
        <source>Kept as written, although the contract differs: %1 (%2).</source>
        <translation>Wie geschrieben belassen, obwohl der Vertrag abweicht: %1 (%2).</translation>
    </message>
    <message>
        <source>%1 describes no dbt model named %2. Add an entry with that name, or export dbt to a new file.</source>
        <translation>%1 beschreibt kein dbt-Modell namens %2. Ergänzen Sie einen Eintrag mit diesem Namen oder exportieren Sie dbt in eine neue Datei.</translation>
    </message>
    <message>
        <source>columns that the contract lacks</source>
        <translation>Spalten, die dem Vertrag fehlen</translation>
    </message>
    <message>
        <source>what is shared through a YAML anchor</source>
        <translation>was über einen YAML-Anker geteilt wird</translation>
    </message>
    <message>
        <source>types that a macro gives</source>
        <translation>Typen, die ein Makro liefert</translation>
    </message>
    <message>
        <source>types without a physical type; choose a dialect to have them written</source>
        <translation>Typen ohne physischen Typ; wählen Sie einen Dialekt, damit sie geschrieben werden</translation>
    </message>
    <message>
        <source>that a rule only warns, except in meta</source>
        <translation>dass eine Regel nur warnt, außer in meta</translation>
    </message>
    <message>
        <source>that a rule only warns, for early releases of version 1, which refuse the key severity</source>
        <translation>dass eine Regel nur warnt, für frühe Ausgaben der Version 1, die den Schlüssel severity ablehnen</translation>
    </message>
    <message>
        <source>the type %1, which becomes %2</source>
        <translation>der Typ %1, der zu %2 wird</translation>
    </message>
    <message>
        <source>an empty list of allowed values</source>
        <translation>eine leere Liste erlaubter Werte</translation>
    </message>
    <message>
        <source>the name that other producers give the dataset, as no server says all of it</source>
        <translation>der Name, den andere Erzeuger dem Datensatz geben, da kein Server ihn vollständig nennt</translation>
    </message>
    <message>
        <source>NULL in a list</source>
        <translation>NULL in einer Liste</translation>
    </message>
    <message>
        <source>that an enum has no value for “not set”; one is added</source>
        <translation>dass eine Aufzählung keinen Wert für „nicht gesetzt“ hat; einer wird ergänzt</translation>
    </message>
    <message>
        <source>where the dataset lies; complete its name with Soda&apos;s data source, database and schema</source>
        <translation>wo der Datensatz liegt; ergänzen Sie seinen Namen um Sodas Datenquelle, Datenbank und Schema</translation>
    </message>
    <message>
        <source>one file for each dataset, as Soda needs it; cut at each ---, or export one object</source>
        <translation>eine Datei je Datensatz, wie Soda es braucht; trennen Sie bei jedem --- oder exportieren Sie ein einzelnes Objekt</translation>
    </message>
    <message>
        <source>the schema of a table whose name needs quotes</source>
        <translation>das Schema einer Tabelle, deren Name Anführungszeichen braucht</translation>
    </message>
    <message>
        <source>Soda 4 contract</source>
        <translation>Soda-4-Vertrag</translation>
    </message>
    <message>
        <source>Left out: what looks like a password, token or key (%1, line %2).</source>
        <translation>Ausgelassen: was nach Passwort, Token oder Schlüssel aussieht (%1, Zeile %2).</translation>
    </message>
    <message>
        <source>that null comes last in a union</source>
        <translation>dass null in einer Union zuletzt steht</translation>
    </message>
    <message>
        <source>fields of a column that is not nested</source>
        <translation>Felder einer Spalte, die nicht verschachtelt ist</translation>
    </message>
    <message>
        <source>models that are switched off</source>
        <translation>abgeschaltete Modelle</translation>
    </message>
    <message>
        <source>tests that are switched off</source>
        <translation>abgeschaltete Tests</translation>
    </message>
    <message>
        <source>the test %1 with its severity or tolerance</source>
        <translation>der Test %1 mit seinem Schweregrad oder seiner Toleranz</translation>
    </message>
    <message>
        <source>It may also drop the view “%1”.</source>
        <translation>Dies löscht womöglich auch die Sicht „%1“.</translation>
    </message>
    <message>
        <source>No earlier statement makes a constraint of this name.</source>
        <translation>Keine frühere Anweisung legt ein Constraint dieses Namens an.</translation>
    </message>
    <message>
        <source>The table has a column of the new name already.</source>
        <translation>Die Tabelle hat bereits eine Spalte mit dem neuen Namen.</translation>
    </message>
    <message>
        <source>“%1” exists already, and is replaced here. If it is another table, name its schema.</source>
        <translation>„%1“ existiert bereits und wird hier ersetzt. Ist es eine andere Tabelle, nennen Sie ihr Schema.</translation>
    </message>
    <message>
        <source>“%1” was not applied. %2</source>
        <translation>„%1“ wurde nicht angewendet. %2</translation>
    </message>
    <message>
        <source>A key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>Ein Schlüssel von „%1“ nennt „%2“, das keine Spalte ist. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>the keys and checks of a table that is copied</source>
        <translation>die Schlüssel und Prüfungen einer kopierten Tabelle</translation>
    </message>
    <message>
        <source>It cannot be told whether “%1” is in that schema.</source>
        <translation>Ob „%1“ in diesem Schema liegt, lässt sich nicht sagen.</translation>
    </message>
    <message>
        <source>It runs code that may change tables. Write such changes as plain statements.</source>
        <translation>Dies führt Code aus, der Tabellen ändern kann. Schreiben Sie solche Änderungen als einfache Anweisungen.</translation>
    </message>
    <message>
        <source>No earlier statement creates this table, or several fit its name.</source>
        <translation>Keine frühere Anweisung legt diese Tabelle an, oder mehrere passen zu ihrem Namen.</translation>
    </message>
    <message>
        <source>The table has no such column at this point.</source>
        <translation>Die Tabelle hat an dieser Stelle keine solche Spalte.</translation>
    </message>
    <message>
        <source>This form is not understood. Check the result by hand.</source>
        <translation>Diese Form wird nicht verstanden. Prüfen Sie das Ergebnis von Hand.</translation>
    </message>
    <message>
        <source>the encoding as a group or an unpacked list</source>
        <translation>die Kodierung als Gruppe oder ungepackte Liste</translation>
    </message>
    <message>
        <source>the names of the message and enum types of fields</source>
        <translation>die Namen der Nachrichten- und Aufzählungstypen von Feldern</translation>
    </message>
    <message>
        <source>Not imported: the features of the edition, except the presence of fields.</source>
        <translation>Nicht importiert: die Features der Edition, außer der Präsenz von Feldern.</translation>
    </message>
    <message>
        <source>%1 is not there. Check the path.</source>
        <translation>%1 ist nicht vorhanden. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>views</source>
        <translation>Sichten</translation>
    </message>
    <message>
        <source>columns that come from another table</source>
        <translation>Spalten, die aus einer anderen Tabelle stammen</translation>
    </message>
    <message>
        <source>the types of columns that a query makes</source>
        <translation>die Typen von Spalten, die eine Abfrage erzeugt</translation>
    </message>
    <message>
        <source>the values of variables in names</source>
        <translation>die Werte von Variablen in Namen</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install it.</source>
        <translation>%1 lässt sich nicht starten: %2. Installieren Sie es.</translation>
    </message>
    <message>
        <source>A migration was interrupted. Your files are as they were before; migrate again.</source>
        <translation>Eine Umstellung wurde unterbrochen. Ihre Dateien sind wie zuvor; stellen Sie erneut um.</translation>
    </message>
    <message>
        <source>%1, line %2: this looks like a password, token or key, and cannot be left out. Remove it.</source>
        <translation>%1, Zeile %2: Das sieht nach Passwort, Token oder Schlüssel aus und lässt sich nicht auslassen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>A member is one email address, the one that their Git uses.</source>
        <translation>Ein Mitglied ist eine E-Mail-Adresse, und zwar die, die sein Git verwendet.</translation>
    </message>
    <message>
        <source>A key is the one line of an SSH public key&apos;s file, such as “ssh-ed25519 AAAA…”.</source>
        <translation>Ein Schlüssel ist die eine Zeile der Datei eines öffentlichen SSH-Schlüssels, etwa „ssh-ed25519 AAAA…“.</translation>
    </message>
    <message>
        <source>An objection needs a reason, so that the other side knows what to amend.</source>
        <translation>Ein Widerspruch braucht einen Grund, damit die andere Seite weiß, was nachzubessern ist.</translation>
    </message>
    <message>
        <source>Name a day after today, as YYYY-MM-DD.</source>
        <translation>Nennen Sie einen Tag nach heute, als JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>The request %1 has landed already, and takes no more answers.</source>
        <translation>Die Anfrage %1 ist schon übernommen und nimmt keine Antworten mehr an.</translation>
    </message>
    <message>
        <source>The request %1 was withdrawn, and takes no more answers.</source>
        <translation>Die Anfrage %1 wurde zurückgezogen und nimmt keine Antworten mehr an.</translation>
    </message>
    <message>
        <source>The server does not have the request %1, so it cannot be answered.</source>
        <translation>Der Server hat die Anfrage %1 nicht, daher lässt sie sich nicht beantworten.</translation>
    </message>
    <message>
        <source>Nothing in %1 reaches you any more.</source>
        <translation>Nichts in %1 betrifft Sie noch.</translation>
    </message>
    <message>
        <source>The request has changed since you last saw it, so nothing was approved. New in it: %1 Look at it, and answer again.</source>
        <translation>Die Anfrage hat sich geändert, seit Sie sie zuletzt sahen; daher wurde nichts freigegeben. Neu darin: %1 Sehen Sie sie an und antworten Sie erneut.</translation>
    </message>
    <message>
        <source>The answer of %1 to %2 is sent.</source>
        <translation>Die Antwort von %1 auf %2 ist gesendet.</translation>
    </message>
    <message>
        <source>Not sent yet. Your answer waits on this computer, and goes when the inbox is next fetched. %1</source>
        <translation>Noch nicht gesendet. Ihre Antwort wartet auf diesem Computer und geht beim nächsten Abruf des Eingangs hinaus. %1</translation>
    </message>
    <message>
        <source>You answer for %1, and not for %2. Nobody consents for someone else.</source>
        <translation>Sie antworten für %1 und nicht für %2. Niemand stimmt für andere zu.</translation>
    </message>
    <message>
        <source>The request %1 does not ask %2. It asks: %3.</source>
        <translation>Die Anfrage %1 fragt %2 nicht. Sie fragt: %3.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemanden</translation>
    </message>
    <message>
        <source>This answer would not count, so it was not recorded. %1</source>
        <translation>Diese Antwort würde nicht zählen und wurde daher nicht festgehalten. %1</translation>
    </message>
    <message>
        <source>The request has just gone from the server.</source>
        <translation>Die Anfrage ist soeben vom Server verschwunden.</translation>
    </message>
    <message>
        <source>The request on the server and the one here differ in the same part of %1. Switch to its branch and get updates, then send it again.</source>
        <translation>Die Anfrage auf dem Server und die hiesige unterscheiden sich im selben Teil von %1. Wechseln Sie auf ihren Branch, holen Sie Neuigkeiten und senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Take in the answers</source>
        <translation>Die Antworten einholen</translation>
    </message>
    <message>
        <source>Nothing is published yet, so nobody reads anything. Publish first.</source>
        <translation>Noch ist nichts veröffentlicht, also liest niemand etwas. Veröffentlichen Sie zuerst.</translation>
    </message>
    <message>
        <source>The wanted day has passed. Name today or a later one.</source>
        <translation>Der Wunschtag ist vorbei. Nennen Sie heute oder einen späteren Tag.</translation>
    </message>
    <message>
        <source>You are working in the request %1, which would go along. Switch to %2 first.</source>
        <translation>Sie arbeiten in der Anfrage %1, die mitginge. Wechseln Sie zuerst zu %2.</translation>
    </message>
    <message>
        <source>A request %1 has landed already. Choose another name.</source>
        <translation>Eine Anfrage %1 ist schon übernommen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already a request %1. Choose another name.</source>
        <translation>Es gibt schon eine Anfrage %1. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A request %1 was withdrawn. Choose another name.</source>
        <translation>Eine Anfrage %1 wurde zurückgezogen. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is a request of %2. Choose another name, or add the edits of your own files to it with --join.</source>
        <translation>%1 ist eine Anfrage von %2. Wählen Sie einen anderen Namen, oder fügen Sie ihr die Änderungen Ihrer eigenen Dateien mit --join hinzu.</translation>
    </message>
    <message>
        <source>A hook has changed your files, so nothing was asked. Look at them, and ask again.</source>
        <translation>Ein Hook hat Ihre Dateien geändert, daher wurde nichts angefragt. Sehen Sie sie an und fragen Sie erneut.</translation>
    </message>
    <message>
        <source>The request changes the same part of %1 as you do.</source>
        <translation>Die Anfrage ändert denselben Teil von %1 wie Sie.</translation>
    </message>
    <message>
        <source>%1 is not a file of your domains, so it cannot go into another&apos;s request.</source>
        <translation>%1 ist keine Datei Ihrer Domänen und kann daher nicht in eine fremde Anfrage.</translation>
    </message>
    <message>
        <source>It is not known where this change left %1. If this clone is shallow, run git fetch --unshallow.</source>
        <translation>Es ist nicht bekannt, wo diese Änderung von %1 abzweigt. Ist dieser Klon flach, führen Sie git fetch --unshallow aus.</translation>
    </message>
    <message>
        <source>Nothing differs from %1, so there is nothing to ask about.</source>
        <translation>Nichts weicht von %1 ab, also gibt es nichts zu fragen.</translation>
    </message>
    <message>
        <source>Your edits are in the request, and still in your files too. %1</source>
        <translation>Ihre Änderungen sind in der Anfrage und auch noch in Ihren Dateien. %1</translation>
    </message>
    <message>
        <source>Someone else has just made a request of this name. Withdraw yours, and ask under another.</source>
        <translation>Jemand anderes hat soeben eine Anfrage dieses Namens gestellt. Ziehen Sie Ihre zurück und fragen Sie unter einem anderen.</translation>
    </message>
    <message>
        <source>Not sent. The request %1 is kept on this computer, and nothing is lost.</source>
        <translation>Nicht gesendet. Die Anfrage %1 bleibt auf diesem Computer, nichts geht verloren.</translation>
    </message>
    <message>
        <source>The request %1 is sent.</source>
        <translation>Die Anfrage %1 ist gesendet.</translation>
    </message>
    <message>
        <source>The request %1 is sent, and waits for %2.</source>
        <translation>Die Anfrage %1 ist gesendet und wartet auf %2.</translation>
    </message>
    <message>
        <source>You are still on its branch, as other edits of yours are in the way.</source>
        <translation>Sie sind noch auf ihrem Branch, da andere Ihrer Änderungen im Weg sind.</translation>
    </message>
    <message>
        <source>You are back on %1.</source>
        <translation>Sie sind wieder auf %1.</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of %1 in this request. Get updates, and try again.</source>
        <translation>Jemand anderes hat in dieser Anfrage denselben Teil von %1 geändert. Holen Sie Neuigkeiten und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>“%1” cannot be a request&apos;s name. Use letters, digits and hyphens.</source>
        <translation>„%1“ kann kein Name einer Anfrage sein. Verwenden Sie Buchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>you are the contact of %1</source>
        <translation>Sie sind der Kontakt von %1</translation>
    </message>
    <message>
        <source>you are in the team of %1</source>
        <translation>Sie sind im Team von %1</translation>
    </message>
    <message>
        <source>you are the owner of %1</source>
        <translation>Sie sind für %1 verantwortlich</translation>
    </message>
    <message>
        <source>CODEOWNERS names you for %1</source>
        <translation>CODEOWNERS nennt Sie für %1</translation>
    </message>
    <message>
        <source>There is no domain “%1”. There are: %2.</source>
        <translation>Es gibt keine Domäne „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>it is in your name or address</source>
        <translation>sie steht in Ihrem Namen oder Ihrer Adresse</translation>
    </message>
    <message>
        <source>The request was rewritten, and your last answer is no longer on it. Answer again.</source>
        <translation>Die Anfrage wurde umgeschrieben, und Ihre letzte Antwort ist nicht mehr darin. Antworten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 asks: %2</source>
        <translation>%1 fragt: %2</translation>
    </message>
    <message>
        <source>An answer does not count. %1</source>
        <translation>Eine Antwort zählt nicht. %1</translation>
    </message>
    <message>
        <source>Your answer to %1 is not sent yet. %2</source>
        <translation>Ihre Antwort auf %1 ist noch nicht gesendet. %2</translation>
    </message>
    <message>
        <source>The request %1 was merged. Tagged %2.</source>
        <translation>Die Anfrage %1 wurde zusammengeführt. Getaggt: %2.</translation>
    </message>
    <message>
        <source>The request %1 may concern you. %2</source>
        <translation>Die Anfrage %1 kann Sie betreffen. %2</translation>
    </message>
    <message>
        <source>It waits on this computer, and goes when the inbox is next fetched.</source>
        <translation>Sie wartet auf diesem Computer und geht beim nächsten Abruf des Eingangs hinaus.</translation>
    </message>
    <message>
        <source>It was never sent: the request has landed, or is gone from the server.</source>
        <translation>Sie wurde nie gesendet: Die Anfrage ist übernommen oder vom Server verschwunden.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Nicht gesendet</translation>
    </message>
    <message>
        <source>My requests</source>
        <translation>Meine Anfragen</translation>
    </message>
    <message>
        <source>Still read</source>
        <translation>Wird noch gelesen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message>
        <source>Nobody is seen to read it any more.</source>
        <translation>Soweit zu sehen, liest es niemand mehr.</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>Anfrage %1</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Es betrifft %1.</translation>
    </message>
    <message>
        <source>due today</source>
        <translation>heute fällig</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>noch %n Tag</numerusform>
            <numerusform>noch %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) overdue</source>
        <translation>
            <numerusform>%n Tag überfällig</numerusform>
            <numerusform>%n Tage überfällig</numerusform>
        </translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>Abo</translation>
    </message>
    <message>
        <source>Deprecation</source>
        <translation>Abkündigung</translation>
    </message>
    <message>
        <source>New major version</source>
        <translation>Neue Hauptversion</translation>
    </message>
    <message>
        <source>It edits files of %1, which takes their approval.</source>
        <translation>Sie ändert Dateien von %1, was deren Zustimmung braucht.</translation>
    </message>
    <message>
        <source>The request %1 was withdrawn.</source>
        <translation>Die Anfrage %1 wurde zurückgezogen.</translation>
    </message>
    <message>
        <source>The request was amended after you saw it, so nothing was published.</source>
        <translation>Die Anfrage wurde nachgebessert, nachdem Sie sie sahen; daher wurde nichts veröffentlicht.</translation>
    </message>
    <message>
        <source>The request %1 has landed on %2.</source>
        <translation>Die Anfrage %1 ist in %2 übernommen.</translation>
    </message>
    <message>
        <source>Land the request %1</source>
        <translation>Die Anfrage %1 übernehmen</translation>
    </message>
    <message>
        <source>The request is in their inboxes now.</source>
        <translation>Die Anfrage liegt jetzt in ihren Eingängen.</translation>
    </message>
    <message>
        <source>Not sent. The request stays as it is, and nothing is lost. %1</source>
        <translation>Nicht gesendet. Die Anfrage bleibt, wie sie ist, nichts geht verloren. %1</translation>
    </message>
    <message>
        <source>Everyone has agreed, and the server takes no direct change of %1. Merge the pull request of %2 there. The tags follow when you next fetch the inbox.</source>
        <translation>Alle haben zugestimmt, und der Server nimmt keine direkte Änderung von %1 an. Führen Sie dort den Pull Request von %2 zusammen. Die Tags folgen beim nächsten Abruf des Eingangs.</translation>
    </message>
    <message>
        <source>Get updates to have it in your files too.</source>
        <translation>Holen Sie Neuigkeiten, um es auch in Ihren Dateien zu haben.</translation>
    </message>
    <message>
        <source>Everyone who has to agree has done so.</source>
        <translation>Alle, die zustimmen müssen, haben zugestimmt.</translation>
    </message>
    <message>
        <source>%1 has agreed only from %2 on.</source>
        <translation>%1 hat erst ab %2 zugestimmt.</translation>
    </message>
    <message>
        <source>It waits for %1.</source>
        <translation>Sie wartet auf %1.</translation>
    </message>
    <message>
        <source>%1 has changed the same part of %2 meanwhile. Amend the request: switch to its branch, bring in the base branch&apos;s changes, and send it again.</source>
        <translation>%1 hat inzwischen denselben Teil von %2 geändert. Bessern Sie die Anfrage nach: Wechseln Sie auf ihren Branch, übernehmen Sie die Änderungen des Basis-Branches und senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>The request %1 has landed, and its tags could not be sent. %2</source>
        <translation>Die Anfrage %1 ist übernommen, aber ihre Tags ließen sich nicht senden. %2</translation>
    </message>
    <message>
        <source>The data of %1 %2 lies elsewhere: %3. Point the code there.</source>
        <translation>Die Daten von %1 %2 liegen woanders: %3. Richten Sie den Code dorthin.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>Aus %1 wird %2.</translation>
    </message>
    <message>
        <source>It reads %1, which %2 replaces. That takes a join.</source>
        <translation>Es liest %1, das durch %2 ersetzt wird. Das braucht einen Join.</translation>
    </message>
    <message>
        <source>%1 becomes %2, which only stands in its place. Check that it means the same.</source>
        <translation>Aus %1 wird %2, das nur an seiner Stelle steht. Prüfen Sie, ob es dasselbe bedeutet.</translation>
    </message>
    <message>
        <source>To do by hand: %1</source>
        <translation>Von Hand zu tun: %1</translation>
    </message>
    <message>
        <source>A template names the table.</source>
        <translation>Eine Vorlage nennt die Tabelle.</translation>
    </message>
    <message>
        <source>A template names %1.</source>
        <translation>Eine Vorlage nennt %1.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold the new name.</source>
        <translation>Die Kodierung der Datei kann den neuen Namen nicht aufnehmen.</translation>
    </message>
    <message>
        <source>Only SQL files are edited.</source>
        <translation>Nur SQL-Dateien werden bearbeitet.</translation>
    </message>
    <message>
        <source>Its output keeps its names.</source>
        <translation>Die Ausgabe behält ihre Namen.</translation>
    </message>
    <message>
        <source>This file is in an older format, and is not edited. To do: %1</source>
        <translation>Diese Datei hat ein älteres Format und wird nicht bearbeitet. Zu tun: %1</translation>
    </message>
    <message>
        <source>%1 is in another contract. Subscribe to that.</source>
        <translation>%1 liegt in einem anderen Vertrag. Abonnieren Sie diesen.</translation>
    </message>
    <message>
        <source>Its formula still names %1.</source>
        <translation>Die Formel nennt noch %1.</translation>
    </message>
    <message>
        <source>It subscribes to %1 %2.</source>
        <translation>Es abonniert %1 %2.</translation>
    </message>
    <message>
        <source>Its sources follow the old version for as long as that has them. Subscribe its product to %1 %2.</source>
        <translation>Seine Quellen folgen der alten Version, solange diese sie enthält. Lassen Sie sein Produkt %1 %2 abonnieren.</translation>
    </message>
    <message>
        <source>There is no consumer, product or domain “%1”. meshwright impact %2 lists the consumers.</source>
        <translation>Es gibt keinen Abnehmer, kein Produkt und keine Domäne „%1“. meshwright impact %2 listet die Abnehmer auf.</translation>
    </message>
    <message>
        <source>There is no contract %1 here. Check its id and version, and get updates. If it is still a request, name that too.</source>
        <translation>Hier gibt es keinen Vertrag %1. Prüfen Sie ID und Version, und holen Sie Neuigkeiten. Ist er noch eine Anfrage, nennen Sie auch diese.</translation>
    </message>
    <message>
        <source>The request %1 brings no version of %2.</source>
        <translation>Die Anfrage %1 bringt keine Version von %2.</translation>
    </message>
    <message>
        <source>It reads %1, which %2 replaces. Migrate to that contract.</source>
        <translation>Es liest %1, das durch %2 ersetzt wird. Stellen Sie auf diesen Vertrag um.</translation>
    </message>
    <message>
        <source>It reads %1, and nothing takes its place in %2 %3.</source>
        <translation>Es liest %1, und in %2 %3 tritt nichts an dessen Stelle.</translation>
    </message>
    <message>
        <source>%1 asks to read %2</source>
        <translation>%1 möchte %2 lesen</translation>
    </message>
    <message>
        <source>%1 now reads %2</source>
        <translation>%1 liest jetzt %2</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Es liest %1.</translation>
    </message>
    <message>
        <source>It names no columns, so it may read all.</source>
        <translation>Es nennt keine Spalten und kann daher alle lesen.</translation>
    </message>
    <message>
        <source>Purpose: %1</source>
        <translation>Zweck: %1</translation>
    </message>
    <message>
        <source>No last day is set yet.</source>
        <translation>Noch ist kein letzter Tag festgelegt.</translation>
    </message>
    <message>
        <source>%1 has the new version %2</source>
        <translation>%1 hat die neue Version %2</translation>
    </message>
    <message>
        <source>Version %1 stays beside it.</source>
        <translation>Version %1 bleibt daneben bestehen.</translation>
    </message>
    <message>
        <source>%1 is deprecated</source>
        <translation>%1 ist abgekündigt</translation>
    </message>
    <message>
        <source>It has taken the place of the earlier version.</source>
        <translation>Sie ist an die Stelle der früheren Version getreten.</translation>
    </message>
    <message>
        <source>%1:%2 cannot be read in this request, so it may change more than is shown. %3</source>
        <translation>%1:%2 ist in dieser Anfrage nicht lesbar, sie kann also mehr ändern als gezeigt. %3</translation>
    </message>
    <message>
        <source>%1 asked to wait until %2, and has yet to approve.</source>
        <translation>%1 bat, bis %2 zu warten, und muss noch zustimmen.</translation>
    </message>
    <message>
        <source>The request has changed since %1 answered.</source>
        <translation>Die Anfrage hat sich seit der Antwort von %1 geändert.</translation>
    </message>
    <message>
        <source>Asked by %1</source>
        <translation>Angefragt von %1</translation>
    </message>
    <message>
        <source>Amended by %1</source>
        <translation>Nachgebessert von %1</translation>
    </message>
    <message>
        <source>%1 added the edits of %2</source>
        <translation>%1 hat die Änderungen von %2 hinzugefügt</translation>
    </message>
    <message>
        <source>Withdrawn by %1</source>
        <translation>Zurückgezogen von %1</translation>
    </message>
    <message>
        <source>%1:%2: %3 Mend the file on the request&apos;s branch, or withdraw the request.</source>
        <translation>%1:%2: %3 Korrigieren Sie die Datei auf dem Branch der Anfrage, oder ziehen Sie die Anfrage zurück.</translation>
    </message>
    <message>
        <source>%1 is no request of “version: 1”. If a newer Meshwright wrote it, install that.</source>
        <translation>%1 ist keine Anfrage mit „version: 1“. Hat ein neueres Meshwright sie geschrieben, installieren Sie dieses.</translation>
    </message>
    <message>
        <source>“wanted” is no date of the form YYYY-MM-DD.</source>
        <translation>„wanted“ ist kein Datum der Form JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>A step is one of: %1.</source>
        <translation>Ein Schritt ist eines von: %1.</translation>
    </message>
    <message>
        <source>It lacks its “history”.</source>
        <translation>Es fehlt „history“.</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>wartet</translation>
    </message>
    <message>
        <source>objecting</source>
        <translation>widerspricht</translation>
    </message>
    <message>
        <source>It reaches no other domain</source>
        <translation>Sie betrifft keine andere Domäne</translation>
    </message>
    <message>
        <source>It is only on this computer so far. Send it again.</source>
        <translation>Sie ist bisher nur auf diesem Computer. Senden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Its branch was deleted on the server. Send it again, or withdraw it.</source>
        <translation>Ihr Branch wurde auf dem Server gelöscht. Senden Sie sie erneut oder ziehen Sie sie zurück.</translation>
    </message>
    <message>
        <source>The server lacks commits of it that are on this computer: an amendment was not sent, or its branch was rewritten there. Send it again to have both.</source>
        <translation>Dem Server fehlen Commits davon, die auf diesem Computer liegen: Eine Nachbesserung wurde nicht gesendet, oder ihr Branch wurde dort umgeschrieben. Senden Sie sie erneut, um beides zu haben.</translation>
    </message>
    <message>
        <source>It is not known where this request left %1. If this clone is shallow, run git fetch --unshallow.</source>
        <translation>Es ist nicht bekannt, wo diese Anfrage von %1 abzweigt. Ist dieser Klon flach, führen Sie git fetch --unshallow aus.</translation>
    </message>
    <message>
        <source>There is no request “%1”. It may have been withdrawn or deleted.</source>
        <translation>Es gibt keine Anfrage „%1“. Sie wurde vielleicht zurückgezogen oder gelöscht.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Es gibt: %1.</translation>
    </message>
    <message>
        <source>A webhook&apos;s address starts with https://. Copy it from Slack or Teams.</source>
        <translation>Die Adresse eines Webhooks beginnt mit https://. Kopieren Sie sie aus Slack oder Teams.</translation>
    </message>
    <message>
        <source>The webhook at %1 cannot be reached. Check the network and its address.</source>
        <translation>Der Webhook bei %1 ist nicht erreichbar. Prüfen Sie das Netz und seine Adresse.</translation>
    </message>
    <message>
        <source>The webhook at %1 answered with status %2. Check its address, and whether it is one of Slack or of Teams.</source>
        <translation>Der Webhook bei %1 antwortete mit Status %2. Prüfen Sie seine Adresse und ob er zu Slack oder zu Teams gehört.</translation>
    </message>
    <message>
        <source>There is no webhook&apos;s address. Set MESHWRIGHT_WEBHOOK, or enter it in the inbox&apos;s settings.</source>
        <translation>Es gibt keine Webhook-Adresse. Setzen Sie MESHWRIGHT_WEBHOOK, oder tragen Sie sie in den Einstellungen des Eingangs ein.</translation>
    </message>
    <message>
        <source>The request %1 has landed already, and cannot be withdrawn.</source>
        <translation>Die Anfrage %1 ist schon übernommen und lässt sich nicht zurückziehen.</translation>
    </message>
    <message>
        <source>Nothing was withdrawn. %1</source>
        <translation>Nichts wurde zurückgezogen. %1</translation>
    </message>
    <message>
        <source>%1 is a request of %2, and only they can withdraw it.</source>
        <translation>%1 ist eine Anfrage von %2 und lässt sich nur von dort zurückziehen.</translation>
    </message>
    <message>
        <source>The request %1 is withdrawn. Its change is kept here on the branch %2.</source>
        <translation>Die Anfrage %1 ist zurückgezogen. Ihre Änderung bleibt hier auf dem Branch %2.</translation>
    </message>
    <message>
        <source>This Meshwright reads answers of “version: 2”.</source>
        <translation>Dieses Meshwright liest Antworten mit „version: 2“.</translation>
    </message>
    <message>
        <source>Its “answer” is not approve, later or object.</source>
        <translation>„answer“ ist nicht approve, later oder object.</translation>
    </message>
    <message>
        <source>It lacks its “by”, its “domain” or its “changes”.</source>
        <translation>Es fehlt „by“, „domain“ oder „changes“.</translation>
    </message>
    <message>
        <source>Its “notBefore” is no date of the form YYYY-MM-DD.</source>
        <translation>„notBefore“ ist kein Datum der Form JJJJ-MM-TT.</translation>
    </message>
    <message>
        <source>It lies in the place of another domain, request or number than it names.</source>
        <translation>Sie liegt am Platz einer anderen Domäne, Anfrage oder Nummer, als sie nennt.</translation>
    </message>
    <message>
        <source>Someone else has edited it since it was given.</source>
        <translation>Jemand anderes hat sie seither bearbeitet.</translation>
    </message>
    <message>
        <source>It was deleted from the request.</source>
        <translation>Sie wurde aus der Anfrage gelöscht.</translation>
    </message>
    <message>
        <source>Your product %1 is edited.</source>
        <translation>Ihr Produkt %1 wird geändert.</translation>
    </message>
    <message>
        <source>Your product %1 is deleted.</source>
        <translation>Ihr Produkt %1 wird gelöscht.</translation>
    </message>
    <message>
        <source>%1 approves, from %2 on</source>
        <translation>%1 stimmt ab %2 zu</translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation>%1 stimmt zu</translation>
    </message>
    <message>
        <source>%1 asks to wait until %2</source>
        <translation>%1 bittet, bis %2 zu warten</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 widerspricht</translation>
    </message>
    <message>
        <source>An answer of %1 cannot be read</source>
        <translation>Eine Antwort von %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Approved by %1 in %2.</source>
        <translation>Freigegeben von %1 in %2.</translation>
    </message>
    <message>
        <source>Whoever works here</source>
        <translation>Wer hier arbeitet</translation>
    </message>
    <message>
        <source>An approval does not count. %1</source>
        <translation>Eine Zustimmung zählt nicht. %1</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>Löschen Sie sie.</translation>
    </message>
    <message>
        <source>This Meshwright reads approvals of version 1 and 2, and waivers of version 1.</source>
        <translation>Dieses Meshwright liest Zustimmungen der Versionen 1 und 2 und Ausnahmen der Version 1.</translation>
    </message>
    <message>
        <source>It lacks its “by”, or lies in the folder of another domain than it names.</source>
        <translation>Es fehlt „by“, oder sie liegt im Ordner einer anderen Domäne, als sie nennt.</translation>
    </message>
    <message>
        <source>Please move off what changes, or answer the request in Meshwright&apos;s inbox.</source>
        <translation>Bitte lösen Sie sich von dem, was sich ändert, oder beantworten Sie die Anfrage im Eingang von Meshwright.</translation>
    </message>
    <message>
        <source>An approval or answer is not by someone who may give it, and does not count. It blocks when it would reach the base branch ahead of its change.</source>
        <translation>Eine Zustimmung oder Antwort stammt nicht von jemandem, der sie geben darf, und zählt nicht. Sie blockiert, wenn sie vor ihrer Änderung in den Basis-Branch käme.</translation>
    </message>
    <message>
        <source>A domain objects to a request, or asks to wait for a day that has not come.</source>
        <translation>Eine Domäne widerspricht einer Anfrage oder bittet, auf einen Tag zu warten, der noch nicht da ist.</translation>
    </message>
    <message>
        <source>A request cannot land: an owner whose files it edits has not approved, it conflicts with the base branch, it cannot be read, or it is not wholly sent.</source>
        <translation>Eine Anfrage lässt sich nicht übernehmen: Wessen Dateien sie ändert, hat nicht zugestimmt, sie steht im Konflikt mit dem Basis-Branch, ist nicht lesbar oder nicht ganz gesendet.</translation>
    </message>
    <message>
        <source>A domain objects. Amend the request, agree with them on another answer, or withdraw it.</source>
        <translation>Eine Domäne widerspricht. Bessern Sie die Anfrage nach, einigen Sie sich auf eine andere Antwort, oder ziehen Sie sie zurück.</translation>
    </message>
    <message>
        <source>Resolve the breaking change: deprecate instead, publish a new major version beside the old one, ask the consumers, or record a waiver.</source>
        <translation>Klären Sie die inkompatible Änderung: stattdessen abkündigen, eine neue Hauptversion neben der alten veröffentlichen, die Abnehmer fragen oder eine Ausnahme festhalten.</translation>
    </message>
    <message>
        <source>This domain&apos;s answers must be signed, and none of its keys in meshwright.yaml could be used here. Put yours in ~/.ssh or the SSH agent, or name it with git config meshwright.signingKey FILE.</source>
        <translation>Die Antworten dieser Domäne müssen signiert sein, und keiner ihrer Schlüssel in meshwright.yaml ließ sich hier verwenden. Legen Sie Ihren in ||/.ssh oder den SSH-Agenten, oder nennen Sie ihn mit git config meshwright.signingKey DATEI.</translation>
    </message>
    <message>
        <source>It is not signed, and meshwright.yaml lists keys for %1.</source>
        <translation>Sie ist nicht signiert, und meshwright.yaml führt Schlüssel für %1.</translation>
    </message>
    <message>
        <source>Its signature could not be checked. %1</source>
        <translation>Ihre Signatur ließ sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>It is not signed with a key of %1, or was changed after it was signed.</source>
        <translation>Sie ist nicht mit einem Schlüssel von %1 signiert oder wurde nach dem Signieren geändert.</translation>
    </message>
    <message>
        <source>meshwright.yaml lists you</source>
        <translation>meshwright.yaml führt Sie auf</translation>
    </message>
    <message>
        <source>meshwright.yaml does not list %1 as a member of %2.</source>
        <translation>meshwright.yaml führt %1 nicht als Mitglied von %2.</translation>
    </message>
    <message>
        <source>its author</source>
        <translation>ihren Urheber</translation>
    </message>
    <message>
        <source>%1 made this change, and cannot also approve it for another. Have its owner approve, or record a waiver.</source>
        <translation>%1 hat diese Änderung gemacht und kann sie nicht auch für andere freigeben. Lassen Sie die Verantwortlichen zustimmen, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>%1 made this change, and cannot also approve it for %2. Ask %2, or record a waiver. Someone who is in both domains belongs under “domains.%2.members” in the base branch&apos;s meshwright.yaml.</source>
        <translation>%1 hat diese Änderung gemacht und kann sie nicht auch für %2 freigeben. Fragen Sie %2, oder halten Sie eine Ausnahme fest. Wer in beiden Domänen ist, gehört unter „domains.%2.members“ in die meshwright.yaml des Basis-Branches.</translation>
    </message>
    <message>
        <source>It names the columns too often.</source>
        <translation>Es nennt die Spalten zu oft.</translation>
    </message>
    <message>
        <source>It does not name the table %1 itself.</source>
        <translation>Es nennt die Tabelle %1 nicht selbst.</translation>
    </message>
    <message>
        <source>It reads several tables called %1.</source>
        <translation>Es liest mehrere Tabellen namens %1.</translation>
    </message>
    <message>
        <source>The statement at %1 could not be followed.</source>
        <translation>Die Anweisung bei %1 ließ sich nicht verfolgen.</translation>
    </message>
    <message>
        <source>It is not certain which table&apos;s %1 it means.</source>
        <translation>Es ist nicht sicher, das %1 welcher Tabelle gemeint ist.</translation>
    </message>
    <message>
        <source>With the new names it would not read just what it reads now.</source>
        <translation>Mit den neuen Namen läse es nicht genau das, was es jetzt liest.</translation>
    </message>
    <message>
        <source>An output without a name of its own is made from it. Name that with AS first.</source>
        <translation>Daraus entsteht eine Ausgabe ohne eigenen Namen. Benennen Sie diese zuerst mit AS.</translation>
    </message>
    <message>
        <source>It hands %1 on with all other columns, so its output would change. List the columns first.</source>
        <translation>Es reicht %1 mit allen anderen Spalten weiter, seine Ausgabe würde sich also ändern. Zählen Sie zuerst die Spalten auf.</translation>
    </message>
    <message>
        <source>Write types and tests into dbt…</source>
        <translation>Typen und Tests in dbt schreiben…</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n file(s) on disk. Everything else in them stays as it is written.</source>
        <translation>
            <numerusform>Ändert %n Datei auf der Festplatte. Alles andere darin bleibt, wie es geschrieben ist.</numerusform>
            <numerusform>Ändert %n Dateien auf der Festplatte. Alles andere darin bleibt, wie es geschrieben ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write types and tests into dbt</source>
        <translation>Typen und Tests in dbt schreiben</translation>
    </message>
    <message>
        <source>dbt project</source>
        <translation>dbt-Projekt</translation>
    </message>
    <message>
        <source>Its folder, or one YAML file</source>
        <translation>Sein Ordner oder eine YAML-Datei</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>As the contract spells them</source>
        <translation>Wie der Vertrag sie schreibt</translation>
    </message>
    <message>
        <source>Choose the dbt project whose YAML describes this contract&apos;s models.</source>
        <translation>Wählen Sie das dbt-Projekt, dessen YAML die Modelle dieses Vertrags beschreibt.</translation>
    </message>
    <message>
        <source>Write the changes</source>
        <translation>Änderungen schreiben</translation>
    </message>
    <message>
        <source>The types and tests are written.</source>
        <translation>Die Typen und Tests sind geschrieben.</translation>
    </message>
    <message>
        <source>It is a contract, and would be lost.</source>
        <translation>Das ist ein Vertrag, und er ginge verloren.</translation>
    </message>
    <message>
        <source>Object for %1</source>
        <translation>Für %1 widersprechen</translation>
    </message>
    <message>
        <source>The change cannot be published until you answer anew, or %1 changes what you object to.</source>
        <translation>Die Änderung lässt sich nicht veröffentlichen, bis Sie neu antworten oder %1 ändert, wogegen Sie sind.</translation>
    </message>
    <message>
        <source>Ask for a later day</source>
        <translation>Um einen späteren Tag bitten</translation>
    </message>
    <message>
        <source>The change cannot be published before that day. This is no approval yet.</source>
        <translation>Die Änderung lässt sich nicht vor diesem Tag veröffentlichen. Das ist noch keine Zustimmung.</translation>
    </message>
    <message>
        <source>Ask to wait</source>
        <translation>Um Aufschub bitten</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>Nicht vor</translation>
    </message>
    <message>
        <source>Approve for %1</source>
        <translation>Für %1 zustimmen</translation>
    </message>
    <message>
        <source>This speaks for all consumers of %1, and for exactly these changes: %2</source>
        <translation>Das gilt für alle Abnehmer von %1 und für genau diese Änderungen: %2</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Erst ab</translation>
    </message>
    <message>
        <source>Inbox settings</source>
        <translation>Einstellungen des Eingangs</translation>
    </message>
    <message>
        <source>Only when I ask</source>
        <translation>Nur auf Wunsch</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Jede Minute (%n)</numerusform>
            <numerusform>Alle %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>No chat</source>
        <translation>Kein Chat</translation>
    </message>
    <message>
        <source>As it is in the keychain or MESHWRIGHT_WEBHOOK</source>
        <translation>Wie im Schlüsselbund oder in MESHWRIGHT_WEBHOOK</translation>
    </message>
    <message>
        <source>While this window is open, it can fetch by itself and tell you what has arrived.</source>
        <translation>Solange dieses Fenster offen ist, kann es selbst abrufen und melden, was angekommen ist.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Abrufen</translation>
    </message>
    <message>
        <source>After each fetch it can post the new items to a chat, for colleagues who do not run Meshwright.</source>
        <translation>Nach jedem Abruf kann es die neuen Einträge in einen Chat senden, für alle, die Meshwright nicht verwenden.</translation>
    </message>
    <message>
        <source>Post to</source>
        <translation>Senden an</translation>
    </message>
    <message>
        <source>Webhook&apos;s address</source>
        <translation>Adresse des Webhooks</translation>
    </message>
    <message>
        <source>Your answer is not sent yet.</source>
        <translation>Ihre Antwort ist noch nicht gesendet.</translation>
    </message>
    <message>
        <source>Send it now</source>
        <translation>Jetzt senden</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Migrate…</source>
        <translation>Umstellen…</translation>
    </message>
    <message>
        <source>Show the subscriptions</source>
        <translation>Abos zeigen</translation>
    </message>
    <message>
        <source>Show the contract</source>
        <translation>Vertrag zeigen</translation>
    </message>
    <message>
        <source>Show the request</source>
        <translation>Anfrage zeigen</translation>
    </message>
    <message>
        <source>Mark as new</source>
        <translation>Als neu markieren</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>Als erledigt markieren</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) still on it</source>
        <translation>
            <numerusform>%n Abnehmer liest es noch</numerusform>
            <numerusform>%n Abnehmer lesen es noch</numerusform>
        </translation>
    </message>
    <message>
        <source>The subscriber</source>
        <translation>Der Abonnent</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n of yours</source>
        <translation>
            <numerusform>Es betrifft %n Ihrer Abnehmer</numerusform>
            <numerusform>Es betrifft %n Ihrer Abnehmer</numerusform>
        </translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Working out the edits</source>
        <translation>Die Änderungen werden ermittelt</translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation>Umstellen</translation>
    </message>
    <message>
        <source>Left for you</source>
        <translation>Bleibt für Sie</translation>
    </message>
    <message>
        <source>Will be edited</source>
        <translation>Wird bearbeitet</translation>
    </message>
    <message>
        <source>Make these edits</source>
        <translation>Diese Änderungen vornehmen</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile, and nothing was edited. Migrate again.</source>
        <translation>%1 hat sich inzwischen geändert, und nichts wurde bearbeitet. Stellen Sie erneut um.</translation>
    </message>
    <message>
        <source>My domains</source>
        <translation>Meine Domänen</translation>
    </message>
    <message>
        <source>You are now %1.</source>
        <translation>Sie sind jetzt %1.</translation>
    </message>
    <message>
        <source>Tick the domains that you answer for. Your inbox shows what waits for them, and each place starts there.</source>
        <translation>Haken Sie die Domänen an, für die Sie antworten. Ihr Eingang zeigt, was auf sie wartet, und jede Ansicht beginnt dort.</translation>
    </message>
    <message>
        <source>These are mine</source>
        <translation>Das sind meine</translation>
    </message>
    <message>
        <source>wanted on %1</source>
        <translation>gewünscht am %1</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Zurückgezogen</translation>
    </message>
    <message>
        <source>Waiting for answers</source>
        <translation>Wartet auf Antworten</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>Send it again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Veröffentlichen…</translation>
    </message>
    <message>
        <source>Ask them too</source>
        <translation>Auch sie fragen</translation>
    </message>
    <message>
        <source>Amend the change</source>
        <translation>Änderung nachbessern</translation>
    </message>
    <message>
        <source>Reply, or change the day…</source>
        <translation>Antworten oder Tag ändern…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Zurückziehen…</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Pull Request öffnen</translation>
    </message>
    <message>
        <source>Object…</source>
        <translation>Widersprechen…</translation>
    </message>
    <message>
        <source>Ask for a later day…</source>
        <translation>Um Aufschub bitten…</translation>
    </message>
    <message>
        <source>Add my edits…</source>
        <translation>Meine Änderungen hinzufügen…</translation>
    </message>
    <message>
        <source>What it means for %1</source>
        <translation>Was es für %1 bedeutet</translation>
    </message>
    <message>
        <source>It has no domain, so no inbox shows this. Tell its owner, or record a waiver.</source>
        <translation>Es hat keine Domäne, daher zeigt kein Eingang dies. Sagen Sie es den Verantwortlichen, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>It is told, and need not answer.</source>
        <translation>Wird informiert und muss nicht antworten.</translation>
    </message>
    <message>
        <source>Owns what is edited</source>
        <translation>Besitzt, was geändert wird</translation>
    </message>
    <message>
        <source>Who is asked</source>
        <translation>Wer gefragt wird</translation>
    </message>
    <message>
        <source>not asked yet</source>
        <translation>noch nicht gefragt</translation>
    </message>
    <message>
        <source>The whole change</source>
        <translation>Die ganze Änderung</translation>
    </message>
    <message>
        <source>Text diff</source>
        <translation>Textvergleich</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Diskussion</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Add my edits to the request</source>
        <translation>Meine Änderungen der Anfrage hinzufügen</translation>
    </message>
    <message>
        <source>Ask the consumers</source>
        <translation>Die Abnehmer fragen</translation>
    </message>
    <message>
        <source>Amend the request</source>
        <translation>Die Anfrage nachbessern</translation>
    </message>
    <message>
        <source>Why is this change needed? The first line is its title.</source>
        <translation>Warum ist diese Änderung nötig? Die erste Zeile ist ihr Titel.</translation>
    </message>
    <message>
        <source>What is different now?</source>
        <translation>Was ist jetzt anders?</translation>
    </message>
    <message>
        <source>Wanted on</source>
        <translation>Gewünscht am</translation>
    </message>
    <message>
        <source>Send the request</source>
        <translation>Anfrage senden</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The ticked files go into the request %1, and are published together with it.</source>
        <translation>Die angehakten Dateien kommen in die Anfrage %1 und werden mit ihr veröffentlicht.</translation>
    </message>
    <message>
        <source>This amends the request %1. An answer stays unless what it was about has changed.</source>
        <translation>Dies bessert die Anfrage %1 nach. Eine Antwort bleibt, solange sich ihr Gegenstand nicht ändert.</translation>
    </message>
    <message>
        <source>No other domain has to agree. Those whom it reaches find it in their inboxes.</source>
        <translation>Keine andere Domäne muss zustimmen. Wen es betrifft, der findet es im Eingang.</translation>
    </message>
    <message>
        <source>This goes to the inbox of %1.</source>
        <translation>Dies geht in den Eingang von %1.</translation>
    </message>
    <message>
        <source>Your edits move into the request, with their versions raised, so you can go on with other work.</source>
        <translation>Ihre Änderungen wandern mit erhöhten Versionen in die Anfrage, sodass Sie anderes weiterbearbeiten können.</translation>
    </message>
    <message>
        <source>Give a reason. It is the first thing that the others read.</source>
        <translation>Nennen Sie einen Grund. Er ist das Erste, was die anderen lesen.</translation>
    </message>
    <message>
        <source>Where a domain lists members, only their answers count. Where it lists SSH keys, only answers that are signed with one of them. Separate several with commas.</source>
        <translation>Führt eine Domäne Mitglieder, zählen nur deren Antworten. Führt sie SSH-Schlüssel, nur Antworten, die mit einem davon signiert sind. Trennen Sie mehrere mit Kommas.</translation>
    </message>
    <message>
        <source>Anyone; or email addresses</source>
        <translation>Alle; oder E-Mail-Adressen</translation>
    </message>
    <message>
        <source>Unsigned; or ssh-ed25519 AAAA…</source>
        <translation>Unsigniert; oder ssh-ed25519 AAAA…</translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation>Mitglieder von %1</translation>
    </message>
    <message>
        <source>Keys of %1</source>
        <translation>Schlüssel von %1</translation>
    </message>
    <message>
        <source>Who may answer</source>
        <translation>Wer antworten darf</translation>
    </message>
    <message>
        <source>An approval speaks for all of a domain&apos;s consumers. It covers exactly this change, once, and records your name.</source>
        <translation>Eine Zustimmung gilt für alle Abnehmer einer Domäne. Sie deckt genau diese Änderung, einmal, und hält Ihren Namen fest.</translation>
    </message>
    <message>
        <source>Ask…</source>
        <translation>Fragen…</translation>
    </message>
    <message>
        <source>Approve for mine…</source>
        <translation>Für meine zustimmen…</translation>
    </message>
    <message>
        <source>A request lands whole and on the base branch. Leave out files, --base and --message.</source>
        <translation>Eine Anfrage wird ganz und in den Basis-Branch übernommen. Lassen Sie Dateien, --base und --message weg.</translation>
    </message>
    <message>
        <source>Sending the request</source>
        <translation>Die Anfrage wird gesendet</translation>
    </message>
    <message>
        <source>To bring the code back:</source>
        <translation>So kommt der Code zurück:</translation>
    </message>
    <message>
        <source>Updated %1 from its code.</source>
        <translation>%1 wurde nach seinem Code aktualisiert.</translation>
    </message>
    <message>
        <source>There is no contract “%1”. Give its id or its file.</source>
        <translation>Es gibt keinen Vertrag „%1“. Nennen Sie seine ID oder seine Datei.</translation>
    </message>
    <message>
        <source>There are no contracts. meshwright adopt drafts them from the code.</source>
        <translation>Es gibt keine Verträge. meshwright adopt entwirft sie aus dem Code.</translation>
    </message>
    <message>
        <source>Name the contract to update.</source>
        <translation>Nennen Sie den Vertrag, der aktualisiert werden soll.</translation>
    </message>
    <message>
        <source>No code here defines a table or event that lacks a contract.</source>
        <translation>Kein Code hier definiert eine Tabelle oder ein Ereignis ohne Vertrag.</translation>
    </message>
    <message>
        <source>Nothing was written. Name tables to see their drafts; --write alone drafts those with a star.</source>
        <translation>Nichts wurde geschrieben. Nennen Sie Tabellen, um ihre Entwürfe zu sehen; --write allein entwirft die mit Stern.</translation>
    </message>
    <message>
        <source>No code defines “%1”, or it has a contract. meshwright adopt lists the tables.</source>
        <translation>Kein Code definiert „%1“, oder es hat einen Vertrag. meshwright adopt listet die Tabellen auf.</translation>
    </message>
    <message>
        <source>No table is seen to be read. Name the ones to draft.</source>
        <translation>Soweit zu sehen, wird keine Tabelle gelesen. Nennen Sie die zu entwerfenden.</translation>
    </message>
    <message>
        <source>Hold contracts against the code that produces them</source>
        <translation>Verträge mit dem Code abgleichen, der sie erzeugt</translation>
    </message>
    <message>
        <source>Its id or file; by default all</source>
        <translation>Seine ID oder Datei; standardmäßig alle</translation>
    </message>
    <message>
        <source>Edit the contract so that it says what its code does</source>
        <translation>Den Vertrag so ändern, dass er sagt, was sein Code tut</translation>
    </message>
    <message>
        <source>List the tables that code defines and no contract covers, and draft contracts for them</source>
        <translation>Die Tabellen auflisten, die Code definiert und kein Vertrag abdeckt, und Verträge für sie entwerfen</translation>
    </message>
    <message>
        <source>Show the draft of this one</source>
        <translation>Den Entwurf dieser Tabelle zeigen</translation>
    </message>
    <message>
        <source>Write the drafts</source>
        <translation>Die Entwürfe schreiben</translation>
    </message>
    <message>
        <source>A Protobuf field or enum value gets another number.</source>
        <translation>Ein Protobuf-Feld oder Enum-Wert erhält eine andere Nummer.</translation>
    </message>
    <message>
        <source>{element} changed its number from {before} to {after}.</source>
        <translation>{element} hat seine Nummer von {before} zu {after} geändert.</translation>
    </message>
    <message>
        <source>A Protobuf number that was reserved, or that another field had, is used.</source>
        <translation>Eine Protobuf-Nummer wird verwendet, die reserviert war oder einem anderen Feld gehörte.</translation>
    </message>
    <message>
        <source>{element} reuses a number: {before} is now {after}.</source>
        <translation>{element} verwendet eine Nummer erneut: {before} ist jetzt {after}.</translation>
    </message>
    <message>
        <source>A Protobuf number has another name and a compatible type, so it is either renamed or reused.</source>
        <translation>Eine Protobuf-Nummer hat einen anderen Namen und einen kompatiblen Typ, ist also umbenannt oder wiederverwendet.</translation>
    </message>
    <message>
        <source>In {element}, {before} is now {after}. Readers take one for the other.</source>
        <translation>In {element} ist {before} jetzt {after}. Leser halten das eine für das andere.</translation>
    </message>
    <message>
        <source>A Protobuf number is given up and not reserved, or a reservation is dropped.</source>
        <translation>Eine Protobuf-Nummer wird aufgegeben und nicht reserviert, oder eine Reservierung entfällt.</translation>
    </message>
    <message>
        <source>{element} leaves {before} free for reuse. Reserve it.</source>
        <translation>{element} gibt {before} zur Wiederverwendung frei. Reservieren Sie es.</translation>
    </message>
    <message>
        <source>A Protobuf field joins other fields in a oneof, or leaves them.</source>
        <translation>Ein Protobuf-Feld kommt zu anderen Feldern in ein oneof oder verlässt sie.</translation>
    </message>
    <message>
        <source>The oneof of {element} changed from {before} to {after}.</source>
        <translation>Das oneof von {element} wurde von {before} zu {after} geändert.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that neither version can read the other&apos;s data.</source>
        <translation>Ein Avro- oder Protobuf-Typ ändert sich so, dass keine Version die Daten der anderen lesen kann.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. Neither version can read the other.</source>
        <translation>{element} wurde in der Kodierung von {before} zu {after} geändert. Keine Version kann die andere lesen.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that old readers cannot read new data.</source>
        <translation>Ein Avro- oder Protobuf-Typ ändert sich so, dass alte Leser neue Daten nicht lesen können.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. Old readers cannot read new data.</source>
        <translation>{element} wurde in der Kodierung von {before} zu {after} geändert. Alte Leser können neue Daten nicht lesen.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that new readers cannot read old data.</source>
        <translation>Ein Avro- oder Protobuf-Typ ändert sich so, dass neue Leser alte Daten nicht lesen können.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. New readers cannot read old data.</source>
        <translation>{element} wurde in der Kodierung von {before} zu {after} geändert. Neue Leser können alte Daten nicht lesen.</translation>
    </message>
    <message>
        <source>Avro or Protobuf data stays readable, but a value may be cut off or read as another.</source>
        <translation>Avro- oder Protobuf-Daten bleiben lesbar, aber ein Wert kann abgeschnitten oder als ein anderer gelesen werden.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. It stays readable, but values may differ.</source>
        <translation>{element} wurde in der Kodierung von {before} zu {after} geändert. Es bleibt lesbar, aber Werte können abweichen.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf detail changes that stops no reader, such as a new alias or reservation.</source>
        <translation>Ein Avro- oder Protobuf-Detail ändert sich, das keinen Leser stört, etwa ein neuer Alias oder eine neue Reservierung.</translation>
    </message>
    <message>
        <source>A contract starts to say how its data is encoded in Avro or Protobuf.</source>
        <translation>Ein Vertrag gibt erstmals an, wie seine Daten in Avro oder Protobuf kodiert sind.</translation>
    </message>
    <message>
        <source>{element} now says how it is encoded in {after}.</source>
        <translation>{element} gibt jetzt an, wie es in {after} kodiert ist.</translation>
    </message>
    <message>
        <source>A contract no longer says how its data is encoded in Avro or Protobuf.</source>
        <translation>Ein Vertrag gibt nicht mehr an, wie seine Daten in Avro oder Protobuf kodiert sind.</translation>
    </message>
    <message>
        <source>{element} no longer says how it is encoded in {before}, so a later break there would go unseen.</source>
        <translation>{element} gibt nicht mehr an, wie es in {before} kodiert ist; ein späterer Bruch dort bliebe unbemerkt.</translation>
    </message>
    <message>
        <source>No reader seen</source>
        <translation>Kein Leser zu sehen</translation>
    </message>
    <message numerus="yes">
        <source>%n reader(s)</source>
        <translation>
            <numerusform>%n Leser</numerusform>
            <numerusform>%n Leser</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 in %3</source>
        <translation>%1, %2 in %3</translation>
    </message>
    <message>
        <source>“definedBy” is empty. Name a file or a folder, or write “none”.</source>
        <translation>„definedBy“ ist leer. Nennen Sie eine Datei oder einen Ordner, oder schreiben Sie „none“.</translation>
    </message>
    <message>
        <source>“definedBy” names %1, and no SQL, Avro, Protobuf, JSON Schema or OpenAPI file is there. Correct the path.</source>
        <translation>„definedBy“ nennt %1, und dort liegt keine SQL-, Avro-, Protobuf-, JSON-Schema- oder OpenAPI-Datei. Korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>“definedBy” names %1, which defines no table, model or message. Correct the path.</source>
        <translation>„definedBy“ nennt %1, wo keine Tabelle, kein Modell und keine Nachricht definiert ist. Korrigieren Sie den Pfad.</translation>
    </message>
    <message>
        <source>%1 does not define %2. It defines %3. Correct “definedBy”, or add #NAME to it.</source>
        <translation>%1 definiert %2 nicht, sondern %3. Korrigieren Sie „definedBy“, oder hängen Sie #NAME an.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could define %3, so it is held against neither. Choose one as “definedBy”.</source>
        <translation>Sowohl %1 als auch %2 könnte %3 definieren, daher wird es mit keinem abgeglichen. Wählen Sie eines als „definedBy“.</translation>
    </message>
    <message>
        <source>%1 is no longer searched. Name it as “definedBy”.</source>
        <translation>%1 wird nicht mehr durchsucht. Nennen Sie es als „definedBy“.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>Migrationen</translation>
    </message>
    <message>
        <source>no definition known</source>
        <translation>keine Definition bekannt</translation>
    </message>
    <message>
        <source>matches its code</source>
        <translation>passt zum Code</translation>
    </message>
    <message>
        <source>code seen in part</source>
        <translation>Code teils sichtbar</translation>
    </message>
    <message>
        <source>definition not read</source>
        <translation>Definition nicht gelesen</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>abgewichen</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code no longer makes it (%2).</source>
        <translation>Der Vertrag verspricht %1, und sein Code erzeugt es nicht mehr (%2).</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code has renamed it to %2 (%3).</source>
        <translation>Der Vertrag verspricht %1, und sein Code hat es in %2 umbenannt (%3).</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code does not have it (%2).</source>
        <translation>Der Vertrag verspricht %1, und sein Code hat es nicht (%2).</translation>
    </message>
    <message>
        <source>%1 is %2 in the contract, and %3 in its code (%4).</source>
        <translation>%1 ist im Vertrag %2 und in seinem Code %3 (%4).</translation>
    </message>
    <message>
        <source>%1 has other values in its code than in the contract: %2 (%3).</source>
        <translation>%1 hat im Code andere Werte als im Vertrag: %2 (%3).</translation>
    </message>
    <message>
        <source>%1 has another %2 in its code than in the contract: %3 (%4).</source>
        <translation>%1 hat im Code ein anderes %2 als im Vertrag: %3 (%4).</translation>
    </message>
    <message>
        <source>%1 is required, and its code lets it be empty (%2).</source>
        <translation>%1 ist Pflicht, und sein Code lässt es leer zu (%2).</translation>
    </message>
    <message>
        <source>%1 is unique or a key, and its code does not enforce that (%2).</source>
        <translation>%1 ist eindeutig oder ein Schlüssel, und sein Code erzwingt das nicht (%2).</translation>
    </message>
    <message>
        <source>The code has %1, which the contract does not mention (%2).</source>
        <translation>Der Code hat %1, das der Vertrag nicht nennt (%2).</translation>
    </message>
    <message>
        <source>The code does not show whether it has %1 (%2).</source>
        <translation>Der Code zeigt nicht, ob er %1 hat (%2).</translation>
    </message>
    <message>
        <source>The code of %1 has columns that the contract does not mention: %2 (%3).</source>
        <translation>Der Code von %1 hat Spalten, die der Vertrag nicht nennt: %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is not held against its code. %2</source>
        <translation>%1 wird nicht mit seinem Code abgeglichen. %2</translation>
    </message>
    <message>
        <source>The code of %1 does not show whether it has %2. List its columns in %3.</source>
        <translation>Der Code von %1 zeigt nicht, ob er %2 hat. Zählen Sie seine Spalten in %3 auf.</translation>
    </message>
    <message>
        <source>A statement may change %1, and was not followed. %2</source>
        <translation>Eine Anweisung kann %1 ändern und wurde nicht verfolgt. %2</translation>
    </message>
    <message>
        <source>Add it to the contract</source>
        <translation>In den Vertrag aufnehmen</translation>
    </message>
    <message>
        <source>Update the contract from its code</source>
        <translation>Den Vertrag nach seinem Code aktualisieren</translation>
    </message>
    <message>
        <source>Bring back %1, so that it builds %2 again.</source>
        <translation>Holen Sie %1 zurück, damit es wieder %2 erzeugt.</translation>
    </message>
    <message>
        <source>%1 had this line:</source>
        <translation>%1 hatte diese Zeile:</translation>
    </message>
    <message>
        <source>Select it again in %1:</source>
        <translation>Wählen Sie es in %1 wieder aus:</translation>
    </message>
    <message>
        <source>&lt;its old number&gt;</source>
        <translation>&lt;seine alte Nummer&gt;</translation>
    </message>
    <message>
        <source>the members of a union or map that is too large or names types of other files</source>
        <translation>die Bestandteile einer Union oder Map, die zu groß ist oder Typen aus anderen Dateien nennt</translation>
    </message>
    <message>
        <source>The code no longer makes a table or message that the contract promises. It blocks when it is new.</source>
        <translation>Der Code erzeugt eine Tabelle oder Nachricht nicht mehr, die der Vertrag verspricht. Blockiert, wenn es neu ist.</translation>
    </message>
    <message>
        <source>The code lacks a column that the contract promises. It blocks when it is new.</source>
        <translation>Dem Code fehlt eine Spalte, die der Vertrag verspricht. Blockiert, wenn es neu ist.</translation>
    </message>
    <message>
        <source>A migration has renamed a column that the contract promises. It blocks when it is new.</source>
        <translation>Eine Migration hat eine Spalte umbenannt, die der Vertrag verspricht. Blockiert, wenn es neu ist.</translation>
    </message>
    <message>
        <source>The code gives a column another type than the contract. It blocks when it is new and breaking.</source>
        <translation>Der Code gibt einer Spalte einen anderen Typ als der Vertrag. Blockiert, wenn es neu und inkompatibel ist.</translation>
    </message>
    <message>
        <source>The code allows other values than the contract. It blocks when it is new and breaking.</source>
        <translation>Der Code erlaubt andere Werte als der Vertrag. Blockiert, wenn es neu und inkompatibel ist.</translation>
    </message>
    <message>
        <source>A number, default or other fact of the wire format differs from what the contract records. It blocks when it is new and breaking.</source>
        <translation>Eine Nummer, ein Standardwert oder eine andere Angabe des Übertragungsformats weicht vom Vertrag ab. Blockiert, wenn es neu und inkompatibel ist.</translation>
    </message>
    <message>
        <source>The code lets a required column be empty. It blocks when the base&apos;s code did not, and that is breaking.</source>
        <translation>Der Code lässt eine Pflichtspalte leer zu. Blockiert, wenn der Code der Basis das nicht tat und es inkompatibel ist.</translation>
    </message>
    <message>
        <source>The code does not enforce a key or a unique column. It blocks when the base&apos;s code did, and that is breaking.</source>
        <translation>Der Code erzwingt einen Schlüssel oder eine eindeutige Spalte nicht. Blockiert, wenn der Code der Basis es tat und es inkompatibel ist.</translation>
    </message>
    <message>
        <source>The code has a column that the contract lacks.</source>
        <translation>Der Code hat eine Spalte, die dem Vertrag fehlt.</translation>
    </message>
    <message>
        <source>The code does not show all its columns, or has a statement that was not followed. When that is new, the verdict is incomplete.</source>
        <translation>Der Code zeigt nicht alle Spalten oder hat eine Anweisung, die nicht verfolgt wurde. Ist das neu, ist das Urteil unvollständig.</translation>
    </message>
    <message>
        <source>A definition is not there or cannot be read. When it or its contract changes, the verdict is incomplete.</source>
        <translation>Eine Definition fehlt oder ist nicht lesbar. Ändert sie sich oder ihr Vertrag, ist das Urteil unvollständig.</translation>
    </message>
    <message>
        <source>Several files could define an object, so it is held against none.</source>
        <translation>Mehrere Dateien könnten ein Objekt definieren, daher wird es mit keiner abgeglichen.</translation>
    </message>
    <message>
        <source>After this change an object is no longer held against any code.</source>
        <translation>Nach dieser Änderung wird ein Objekt mit keinem Code mehr abgeglichen.</translation>
    </message>
    <message>
        <source>The request %1 does not reach your domains. Make a request of your own.</source>
        <translation>Die Anfrage %1 betrifft Ihre Domänen nicht. Stellen Sie eine eigene Anfrage.</translation>
    </message>
    <message>
        <source>You have no edits to add. Migrate first, or edit your files.</source>
        <translation>Sie haben keine Änderungen hinzuzufügen. Stellen Sie zuerst um, oder bearbeiten Sie Ihre Dateien.</translation>
    </message>
    <message>
        <source>These commits of your branch went along: %1.</source>
        <translation>Diese Commits Ihres Branches gingen mit: %1.</translation>
    </message>
    <message>
        <source>Not in it: %1.</source>
        <translation>Nicht darin: %1.</translation>
    </message>
    <message>
        <source>Your edits are in the request %1.</source>
        <translation>Ihre Änderungen sind in der Anfrage %1.</translation>
    </message>
    <message>
        <source>These have moved into it, so you can go on with other work: %1.</source>
        <translation>Diese sind in sie gewandert, Sie können also anderes weiterbearbeiten: %1.</translation>
    </message>
    <message>
        <source>%1 has withdrawn: %2</source>
        <translation>%1 hat zurückgezogen: %2</translation>
    </message>
    <message>
        <source>It held edits of your files, which Git keeps in the commit %1: %2.</source>
        <translation>Sie enthielt Änderungen Ihrer Dateien, die Git im Commit %1 aufbewahrt: %2.</translation>
    </message>
    <message>
        <source>%1 is of the asking domain, and has answered for yours. If that is wrong, object.</source>
        <translation>%1 gehört zur anfragenden Domäne und hat für Ihre geantwortet. Ist das falsch, widersprechen Sie.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>%1 (%2) becomes %3, which is of another type (%4).</source>
        <translation>Aus %1 (%2) wird %3, das einen anderen Typ hat (%4).</translation>
    </message>
    <message>
        <source>%1 has a newer %2 than your files. Get updates first.</source>
        <translation>%1 hat ein neueres %2 als Ihre Dateien. Holen Sie zuerst Neuigkeiten.</translation>
    </message>
    <message>
        <source>Its terms of use or access have changed.</source>
        <translation>Seine Nutzungs- oder Zugriffsbedingungen haben sich geändert.</translation>
    </message>
    <message>
        <source>Only comments, layout or the version.</source>
        <translation>Nur Kommentare, Layout oder die Version.</translation>
    </message>
    <message>
        <source>asks for a later day</source>
        <translation>bittet um Aufschub</translation>
    </message>
    <message>
        <source>Your code in %1 is deleted.</source>
        <translation>Ihr Code in %1 wird gelöscht.</translation>
    </message>
    <message>
        <source>Your code in %1 is edited.</source>
        <translation>Ihr Code in %1 wird geändert.</translation>
    </message>
    <message>
        <source>%1 was held against %2, and no longer is.</source>
        <translation>%1 wurde mit %2 abgeglichen und wird es nicht mehr.</translation>
    </message>
    <message>
        <source>In its code: %1</source>
        <translation>In seinem Code: %1</translation>
    </message>
    <message>
        <source>In the request %1, which has this change: %2</source>
        <translation>In der Anfrage %1, die diese Änderung enthält: %2</translation>
    </message>
    <message>
        <source>A contract could not be held against its code. Put that right, or record a waiver.</source>
        <translation>Ein Vertrag ließ sich nicht mit seinem Code abgleichen. Beheben Sie das, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>The code no longer gives what its contract promises. Bring the code back, or update the contract from it.</source>
        <translation>Der Code liefert nicht mehr, was sein Vertrag verspricht. Holen Sie den Code zurück, oder aktualisieren Sie den Vertrag danach.</translation>
    </message>
    <message>
        <source>The column&apos;s name may become a part of its data there.</source>
        <translation>Der Name der Spalte kann dort Teil der Daten werden.</translation>
    </message>
    <message>
        <source>Draft contracts from the code</source>
        <translation>Verträge aus dem Code entwerfen</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>Der Entwurf</translation>
    </message>
    <message>
        <source>The tables that other domains read are ticked, the most read first. Each draft is bound to its code.</source>
        <translation>Die Tabellen, die andere Domänen lesen, sind angehakt, die meistgelesenen zuerst. Jeder Entwurf ist an seinen Code gebunden.</translation>
    </message>
    <message>
        <source>No table is seen to be read by another domain; owners come from dbt&apos;s groups and from CODEOWNERS. The most read come first. Each draft is bound to its code.</source>
        <translation>Soweit zu sehen, liest keine andere Domäne eine Tabelle; Verantwortliche kommen aus dbt-Gruppen und CODEOWNERS. Die meistgelesenen stehen vorn. Jeder Entwurf ist an seinen Code gebunden.</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Gelesen von</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>Tables without a contract</source>
        <translation>Tabellen ohne Vertrag</translation>
    </message>
    <message numerus="yes">
        <source>Write %n draft(s)</source>
        <translation>
            <numerusform>%n Entwurf schreiben</numerusform>
            <numerusform>%n Entwürfe schreiben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) written. Open one to see who reads each column.</source>
        <translation>
            <numerusform>%n Entwurf geschrieben. Öffnen Sie ihn, um zu sehen, wer welche Spalte liest.</numerusform>
            <numerusform>%n Entwürfe geschrieben. Öffnen Sie einen, um zu sehen, wer welche Spalte liest.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Der Code wird gelesen</translation>
    </message>
    <message>
        <source>Draft contracts from the code…</source>
        <translation>Verträge aus dem Code entwerfen…</translation>
    </message>
    <message>
        <source>Bring my edits back</source>
        <translation>Meine Änderungen zurückholen</translation>
    </message>
    <message>
        <source>These commits of your branch go along: %1.</source>
        <translation>Diese Commits Ihres Branches gehen mit: %1.</translation>
    </message>
    <message>
        <source>Bring the code back</source>
        <translation>Den Code zurückholen</translation>
    </message>
    <message>
        <source>Take the step back if it has not run yet. Else add this as a new migration in %1; data that was dropped does not come back by it.</source>
        <translation>Nehmen Sie den Schritt zurück, wenn er noch nicht gelaufen ist. Sonst fügen Sie dies als neue Migration in %1 hinzu; gelöschte Daten kommen dadurch nicht zurück.</translation>
    </message>
    <message>
        <source>With this in %1, the code gives what the contract promises.</source>
        <translation>Mit diesem in %1 liefert der Code, was der Vertrag verspricht.</translation>
    </message>
    <message>
        <source>Add its other columns</source>
        <translation>Übrige Spalten aufnehmen</translation>
    </message>
    <message>
        <source>Bring the code back…</source>
        <translation>Code zurückholen…</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>This is the request %1. Its page in the Inbox says whether it can be published.</source>
        <translation>Dies ist die Anfrage %1. Ihre Seite im Eingang sagt, ob sie sich veröffentlichen lässt.</translation>
    </message>
    <message>
        <source>Its code does not show all its columns. Add those that are missing here.</source>
        <translation>Sein Code zeigt nicht alle Spalten. Ergänzen Sie hier die fehlenden.</translation>
    </message>
    <message>
        <source>%1 has one type in the contract, and none or several in its code (%2).</source>
        <translation>%1 hat im Vertrag einen Typ und in seinem Code keinen oder mehrere (%2).</translation>
    </message>
    <message>
        <source>Fill it first.</source>
        <translation>Füllen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>First drop the check, or change the type, that has the other values.</source>
        <translation>Entfernen Sie zuerst die Prüfung mit den anderen Werten, oder ändern Sie den Typ.</translation>
    </message>
    <message>
        <source>“%1” is no Avro type, and is not defined in this file. Define it here, or beside it in a file of its name.</source>
        <translation>„%1“ ist kein Avro-Typ und in dieser Datei nicht definiert. Definieren Sie ihn hier oder daneben in einer Datei seines Namens.</translation>
    </message>
    <message>
        <source>A JSON Schema admits several types for a column, or any. It blocks when the base&apos;s code had one, and that is breaking.</source>
        <translation>Ein JSON Schema lässt für eine Spalte mehrere oder alle Typen zu. Blockiert, wenn der Code der Basis einen hatte und es inkompatibel ist.</translation>
    </message>
    <message>
        <source>%1 is a contract and was left as it is. Choose another file.</source>
        <translation>%1 ist ein Vertrag und blieb unverändert. Wählen Sie eine andere Datei.</translation>
    </message>
    <message>
        <source>You have changed the same part of %1 since, so nothing was brought back. Take your edits from the commit that is named here.</source>
        <translation>Sie haben seither denselben Teil von %1 geändert, daher wurde nichts zurückgeholt. Nehmen Sie Ihre Änderungen aus dem hier genannten Commit.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, and is held against its code there.</source>
        <translation>%1 liegt im Repository %2 und wird dort mit seinem Code verglichen.</translation>
    </message>
    <message>
        <source>%1: fetched, at %2</source>
        <translation>%1: geholt, bei %2</translation>
    </message>
    <message>
        <source>%1: nothing new, at %2</source>
        <translation>%1: nichts Neues, bei %2</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>kein Commit</translation>
    </message>
    <message>
        <source>meshwright.yaml lists no other repository.</source>
        <translation>meshwright.yaml nennt kein anderes Repository.</translation>
    </message>
    <message>
        <source>Fetch the other repositories of the mesh first</source>
        <translation>Zuerst die anderen Repositorys des Mesh holen</translation>
    </message>
    <message>
        <source>Fetch the other repositories of the mesh</source>
        <translation>Die anderen Repositorys des Mesh holen</translation>
    </message>
    <message>
        <source>No contract of the mesh describes “%1”. It is drawn as an outside source.</source>
        <translation>Kein Vertrag des Mesh beschreibt „%1“. Es wird als äußere Quelle gezeichnet.</translation>
    </message>
    <message>
        <source>No contract of the mesh has the id “%1”.</source>
        <translation>Kein Vertrag des Mesh hat die ID „%1“.</translation>
    </message>
    <message>
        <source>No id is used in two repositories. Between two others, it is a warning.</source>
        <translation>Keine ID kommt in zwei Repositorys vor. Zwischen zwei anderen ist es eine Warnung.</translation>
    </message>
    <message>
        <source>Sources and foreign keys lead to a contract of the mesh.</source>
        <translation>Quellen und Fremdschlüssel führen zu einem Vertrag des Mesh.</translation>
    </message>
    <message>
        <source>Ports name contracts of the mesh.</source>
        <translation>Ports nennen Verträge des Mesh.</translation>
    </message>
    <message>
        <source>The id %1 is in two repositories: in %2 (%3) and in %4 (%5). Their owners have to settle whose it is.</source>
        <translation>Die ID %1 steht in zwei Repositorys: in %2 (%3) und in %4 (%5). Deren Verantwortliche müssen klären, wem sie gehört.</translation>
    </message>
    <message>
        <source>The id %1 is in two repositories: in %2 (%3) and in %4 (%5). Give one of the two another id, or delete the copy.</source>
        <translation>Die ID %1 steht in zwei Repositorys: in %2 (%3) und in %4 (%5). Geben Sie einem der beiden eine andere ID, oder löschen Sie die Kopie.</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>diesem</translation>
    </message>
    <message>
        <source>Its folder&apos;s name ends in a colon, which stands for another repository. Rename the folder.</source>
        <translation>Der Name des Ordners endet mit einem Doppelpunkt, der für ein anderes Repository steht. Benennen Sie den Ordner um.</translation>
    </message>
    <message>
        <source>This is no address of a Git repository. Write https://host/path, ssh://host/path, user@host:path or the path of a folder.</source>
        <translation>Das ist keine Adresse eines Git-Repositorys. Schreiben Sie https://host/pfad, ssh://host/pfad, benutzer@host:pfad oder den Pfad eines Ordners.</translation>
    </message>
    <message>
        <source>A repository on a server cannot list a folder on this computer. Give the address on the server.</source>
        <translation>Ein Repository auf einem Server kann keinen Ordner dieses Computers nennen. Geben Sie die Adresse auf dem Server an.</translation>
    </message>
    <message>
        <source>Give this repository a “name” and a “url”.</source>
        <translation>Geben Sie diesem Repository „name“ und „url“.</translation>
    </message>
    <message>
        <source>A repository&apos;s name has at most 80 characters, and no slash or colon.</source>
        <translation>Der Name eines Repositorys hat höchstens 80 Zeichen und weder Schrägstrich noch Doppelpunkt.</translation>
    </message>
    <message>
        <source>“%1” is no folder inside the repository.</source>
        <translation>„%1“ ist kein Ordner innerhalb des Repositorys.</translation>
    </message>
    <message>
        <source>“hub” is true or false.</source>
        <translation>„hub“ ist true oder false.</translation>
    </message>
    <message>
        <source>The server says that the repository has moved. Write its new address in the settings.</source>
        <translation>Laut Server ist das Repository umgezogen. Tragen Sie die neue Adresse in die Einstellungen ein.</translation>
    </message>
    <message>
        <source>Its mirror is damaged, or from a newer Meshwright.</source>
        <translation>Sein Spiegel ist beschädigt oder stammt von einem neueren Meshwright.</translation>
    </message>
    <message>
        <source>It is a submodule of another repository. Its owner can exclude it there, and list it under “repositories” if it holds consumers.</source>
        <translation>Es ist ein Submodul eines anderen Repositorys. Dessen Verantwortliche können es dort ausschließen und unter „repositories“ nennen, falls es Abnehmer enthält.</translation>
    </message>
    <message>
        <source>Git holds only a stand-in for its text, as with LFS. Its owner can commit the text itself, or exclude it.</source>
        <translation>Git enthält nur einen Platzhalter für den Text, wie bei LFS. Die Verantwortlichen können den Text selbst committen oder die Datei ausschließen.</translation>
    </message>
    <message>
        <source>Its mirror is damaged. Delete %1, and get updates.</source>
        <translation>Sein Spiegel ist beschädigt. Löschen Sie %1, und holen Sie Neuigkeiten.</translation>
    </message>
    <message>
        <source>Its server names no default branch. Give one with “branch”.</source>
        <translation>Sein Server nennt keinen Standard-Branch. Geben Sie einen mit „branch“ an.</translation>
    </message>
    <message>
        <source>It has no branch %1. Correct “branch”.</source>
        <translation>Es hat keinen Branch %1. Korrigieren Sie „branch“.</translation>
    </message>
    <message>
        <source>It has no folder %1. Correct “path”.</source>
        <translation>Es hat keinen Ordner %1. Korrigieren Sie „path“.</translation>
    </message>
    <message>
        <source>Its %1 cannot be read at line %2. %3</source>
        <translation>Seine Datei %1 ist in Zeile %2 nicht lesbar. %3</translation>
    </message>
    <message>
        <source>A mesh can have %1 repositories, and the lists have more. Shorten them.</source>
        <translation>Ein Mesh kann %1 Repositorys haben, und die Listen nennen mehr. Kürzen Sie sie.</translation>
    </message>
    <message>
        <source>fetched %1</source>
        <translation>%1 geholt</translation>
    </message>
    <message>
        <source>never fetched</source>
        <translation>nie geholt</translation>
    </message>
    <message>
        <source>stale, %1</source>
        <translation>veraltet, %1</translation>
    </message>
    <message>
        <source>In the repository %1, which is stale: it was %2.</source>
        <translation>Im Repository %1, das veraltet ist: Es wurde %2.</translation>
    </message>
    <message>
        <source>In the repository %1, %2.</source>
        <translation>Im Repository %1, %2.</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>soeben</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>vor %1 Min.</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>vor %1 Std.</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>vor %1 Tagen</translation>
    </message>
    <message>
        <source>The settings lead to repositories on %1, which Meshwright has not contacted from this computer before. Allow it only if you know whose that is.</source>
        <translation>Die Einstellungen führen zu Repositorys auf %1, wohin Meshwright von diesem Computer aus noch keine Verbindung hatte. Erlauben Sie es nur, wenn Sie wissen, wem das gehört.</translation>
    </message>
    <message>
        <source>%1 has not been contacted before, and was not allowed now. Get updates, and allow it.</source>
        <translation>Zu %1 gab es noch keine Verbindung, und sie wurde jetzt nicht erlaubt. Holen Sie Neuigkeiten, und erlauben Sie sie.</translation>
    </message>
    <message>
        <source>Fetching %1 (%2 of %3)</source>
        <translation>Hole %1 (%2 von %3)</translation>
    </message>
    <message>
        <source>The repository %1 is not up to date. %2</source>
        <translation>Das Repository %1 ist nicht auf dem neuesten Stand. %2</translation>
    </message>
    <message>
        <source>Other repositories: %1 of %2 fetched, %3 with news.</source>
        <translation>Andere Repositorys: %1 von %2 geholt, %3 mit Neuigkeiten.</translation>
    </message>
    <message>
        <source>other keys</source>
        <translation>andere Schlüssel</translation>
    </message>
    <message>
        <source>This has no effect: the hub asks for %1, which a domain can tighten and not loosen. Take it out, or ask the hub&apos;s owners.</source>
        <translation>Das hat keine Wirkung: Der Hub verlangt %1, was eine Domäne verschärfen, aber nicht lockern kann. Entfernen Sie es, oder fragen Sie die Verantwortlichen des Hubs.</translation>
    </message>
    <message>
        <source>No setting asks for less than the hub&apos;s, where it would have no effect.</source>
        <translation>Keine Einstellung verlangt weniger als die des Hubs, was ohne Wirkung wäre.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, and can be edited only there.</source>
        <translation>%1 liegt im Repository %2 und kann nur dort bearbeitet werden.</translation>
    </message>
    <message>
        <source>It edits files of %1 in the repository %2, so answer it there.</source>
        <translation>Sie ändert Dateien von %1 im Repository %2; antworten Sie daher dort.</translation>
    </message>
    <message>
        <source>The repository %1 is not listed on the base branch, or has not been fetched.</source>
        <translation>Das Repository %1 ist auf dem Basis-Branch nicht genannt oder wurde nicht geholt.</translation>
    </message>
    <message>
        <source>Requests and answers may be missing. %1</source>
        <translation>Anfragen und Antworten können fehlen. %1</translation>
    </message>
    <message>
        <source>A request is published in the repository that has made it.</source>
        <translation>Eine Anfrage wird in dem Repository veröffentlicht, das sie gestellt hat.</translation>
    </message>
    <message>
        <source>If another repository has just made it, get updates, or run meshwright sync.</source>
        <translation>Falls ein anderes Repository sie eben erst gestellt hat, holen Sie Neuigkeiten, oder führen Sie meshwright sync aus.</translation>
    </message>
    <message>
        <source>Several repositories have a request “%1”. Write one of: %2.</source>
        <translation>Mehrere Repositorys haben eine Anfrage „%1“. Schreiben Sie eine von: %2.</translation>
    </message>
    <message>
        <source>It was given in the repository %1, which holds no consumer of %2 and is not named for it in the settings.</source>
        <translation>Sie wurde im Repository %1 gegeben, das keinen Abnehmer von %2 enthält und in den Einstellungen nicht dafür genannt ist.</translation>
    </message>
    <message>
        <source>%1 is named in its repository&apos;s settings, and is not committed there. Its owner can commit it, or take it out of the settings.</source>
        <translation>%1 ist in den Einstellungen seines Repositorys genannt, dort aber nicht committet. Die Verantwortlichen können es committen oder aus den Einstellungen nehmen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln repository(s)</source>
        <translation>
            <numerusform>%1 und %Ln Repository</numerusform>
            <numerusform>%1 und %Ln Repositorys</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (oldest fetched %2)</source>
        <translation>%1 (ältestes %2 geholt)</translation>
    </message>
    <message>
        <source>Searched %1; no code outside “lineage.code”.</source>
        <translation>Durchsucht: %1; kein Code außerhalb von „lineage.code“.</translation>
    </message>
    <message>
        <source>Searched %1; no tests, examples, docs, packages or build output.</source>
        <translation>Durchsucht: %1; keine Tests, Beispiele, Dokumentation, Pakete oder Build-Ergebnisse.</translation>
    </message>
    <message>
        <source>It is in the repository %1, and only its owner can move it off.</source>
        <translation>Er liegt im Repository %1, und nur seine Verantwortlichen können ihn umstellen.</translation>
    </message>
    <message>
        <source>Ask the consumers, or record a waiver.</source>
        <translation>Fragen Sie die Abnehmer, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>A reader is excluded, or the lineage or repository that shows it is dropped, while what it reads stays.</source>
        <translation>Ein Leser wird ausgeschlossen, oder die Lineage oder das Repository, die ihn zeigen, entfallen, während das Gelesene bleibt.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, so its owner answers a request there.</source>
        <translation>%1 liegt im Repository %2; seine Verantwortlichen beantworten eine Anfrage daher dort.</translation>
    </message>
    <message>
        <source>This change stops listing the repository %1, whose consumers are not known. Have it fetched first, or record a waiver. %2</source>
        <translation>Diese Änderung nennt das Repository %1 nicht mehr, dessen Abnehmer unbekannt sind. Holen Sie es zuerst, oder halten Sie eine Ausnahme fest. %2</translation>
    </message>
    <message>
        <source>Its settings are called %1, and not %2.</source>
        <translation>Seine Einstellungen heißen %1 und nicht %2.</translation>
    </message>
    <message>
        <source>Its %1 is gone or empty, so what it lists and asks for is not known.</source>
        <translation>Seine Datei %1 fehlt oder ist leer; was sie nennt und verlangt, ist daher unbekannt.</translation>
    </message>
    <message>
        <source>The repository %1 was never fetched. Get updates, or run meshwright sync.</source>
        <translation>Das Repository %1 wurde nie geholt. Holen Sie Neuigkeiten, oder führen Sie meshwright sync aus.</translation>
    </message>
    <message>
        <source>The entry for the repository %1 in the settings of %2 has a mistake. %3</source>
        <translation>Der Eintrag für das Repository %1 in den Einstellungen von %2 hat einen Fehler. %3</translation>
    </message>
    <message>
        <source>The repository %1 cannot be read. %2</source>
        <translation>Das Repository %1 ist nicht lesbar. %2</translation>
    </message>
    <message>
        <source>The repository %1 is stale: it was %2, and may be %3 old. Get updates, or run meshwright sync.</source>
        <translation>Das Repository %1 ist veraltet: Es wurde %2 und darf %3 alt sein. Holen Sie Neuigkeiten, oder führen Sie meshwright sync aus.</translation>
    </message>
    <message>
        <source>Open on %1</source>
        <translation>Auf %1 öffnen</translation>
    </message>
    <message>
        <source>It can be edited only there.</source>
        <translation>Es kann nur dort bearbeitet werden.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Repository %1</translation>
    </message>
    <message>
        <source>In another repository</source>
        <translation>In einem anderen Repository</translation>
    </message>
    <message>
        <source>The subscription goes into your own product&apos;s file. Once that is published, its owner sees it, and no change to these fields can be published without you knowing.</source>
        <translation>Das Abonnement kommt in die Datei Ihres eigenen Produkts. Sobald sie veröffentlicht ist, sehen es die Verantwortlichen, und keine Änderung dieser Felder kann ohne Ihr Wissen veröffentlicht werden.</translation>
    </message>
    <message>
        <source>the same as another</source>
        <translation>dasselbe wie ein anderes</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Genannt von</translation>
    </message>
    <message>
        <source>Where the lists lead</source>
        <translation>Wohin die Listen führen</translation>
    </message>
    <message>
        <source>%1 (sets the policy)</source>
        <translation>%1 (gibt die Richtlinie vor)</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieses</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>Repositorys</translation>
    </message>
    <message>
        <source>Apply, and then get updates, to fetch a new one.</source>
        <translation>Ein neues holen Sie mit „Anwenden“ und dann „Neuigkeiten holen“.</translation>
    </message>
    <message>
        <source>If it is called hub, or holds only the list</source>
        <translation>Wenn es hub heißt oder nur die Liste enthält</translation>
    </message>
    <message>
        <source>Only this repository is searched</source>
        <translation>Nur dieses Repository wird durchsucht</translation>
    </message>
    <message>
        <source>Add your company&apos;s hub, which lists every domain&apos;s repository, or add the others one by one.</source>
        <translation>Fügen Sie den Hub Ihres Unternehmens hinzu, der die Repositorys aller Domänen nennt, oder die anderen einzeln.</translation>
    </message>
    <message>
        <source>That of its domain, or hub</source>
        <translation>Der seiner Domäne, oder hub</translation>
    </message>
    <message>
        <source>As for cloning it, or ../name.git beside this one</source>
        <translation>Wie zum Klonen, oder ../name.git neben diesem</translation>
    </message>
    <message>
        <source>Its base branch</source>
        <translation>Sein Basis-Branch</translation>
    </message>
    <message>
        <source>Greatest age</source>
        <translation>Höchstalter</translation>
    </message>
    <message>
        <source>By default 7 days</source>
        <translation>Standard: 7 Tage</translation>
    </message>
    <message>
        <source>Sets the policy</source>
        <translation>Gibt die Richtlinie vor</translation>
    </message>
    <message>
        <source>Answers in the repository of its name</source>
        <translation>Antwortet im gleichnamigen Repository</translation>
    </message>
    <message>
        <source>Repository of %1</source>
        <translation>Repository von %1</translation>
    </message>
    <message>
        <source>The policy of %1 holds here too. You can tighten it, and not loosen it.</source>
        <translation>Die Richtlinie von %1 gilt auch hier. Sie können sie verschärfen, aber nicht lockern.</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Neuigkeiten holen</translation>
    </message>
    <message>
        <source>The server has no such repository, or does not offer it. Check its address.</source>
        <translation>Der Server hat kein solches Repository oder bietet es nicht an. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>Its mirror is damaged. Get updates, or run meshwright sync.</source>
        <translation>Sein Spiegel ist beschädigt. Holen Sie Neuigkeiten, oder führen Sie meshwright sync aus.</translation>
    </message>
    <message>
        <source>%1 is a request of another repository, which cannot take your edits. Publish them here.</source>
        <translation>%1 ist eine Anfrage eines anderen Repositorys, die Ihre Änderungen nicht aufnehmen kann. Veröffentlichen Sie sie hier.</translation>
    </message>
    <message>
        <source>Some may not have been asked. %1</source>
        <translation>Manche wurden vielleicht nicht gefragt. %1</translation>
    </message>
    <message>
        <source>Nothing was published, since %1 may have answered anew. %2</source>
        <translation>Nichts wurde veröffentlicht, da %1 neu geantwortet haben könnte. %2</translation>
    </message>
    <message>
        <source>%1 lists other repositories, which are not searched from here. Open its folder, or name that with --repo.</source>
        <translation>%1 nennt andere Repositorys, die von hier aus nicht durchsucht werden. Öffnen Sie den Ordner, oder nennen Sie ihn mit --repo.</translation>
    </message>
    <message>
        <source>After this change, the policy of %1 would no longer hold here. Keep it as the hub, or record a waiver.</source>
        <translation>Nach dieser Änderung gälte die Richtlinie von %1 hier nicht mehr. Behalten Sie es als Hub, oder halten Sie eine Ausnahme fest.</translation>
    </message>
    <message>
        <source>The change would free the repository from its hub&apos;s policy.</source>
        <translation>Die Änderung würde das Repository von der Richtlinie seines Hubs befreien.</translation>
    </message>
    <message>
        <source>Add a CI workflow that checks the data every night and shares the results</source>
        <translation>Einen CI-Workflow hinzufügen, der die Daten jede Nacht prüft und die Ergebnisse teilt</translation>
    </message>
    <message>
        <source>Nothing is shared. %1</source>
        <translation>Nichts wurde geteilt. %1</translation>
    </message>
    <message>
        <source>Name a contract&apos;s file, or write --all for every contract.</source>
        <translation>Nennen Sie die Datei eines Vertrags oder schreiben Sie --all für alle Verträge.</translation>
    </message>
    <message>
        <source>%1 is for one contract. Name its file.</source>
        <translation>%1 gilt für einen Vertrag. Nennen Sie seine Datei.</translation>
    </message>
    <message>
        <source>No quarantine was written. %1</source>
        <translation>Es wurde keine Quarantäne geschrieben. %1</translation>
    </message>
    <message>
        <source>Without FILE, check every contract that has the server; with FILE, also list the checks that passed</source>
        <translation>Ohne FILE jeden Vertrag prüfen, der den Server hat; mit FILE auch die bestandenen Prüfungen auflisten</translation>
    </message>
    <message>
        <source>Push the counts to the branch meshwright/results, where everyone sees them</source>
        <translation>Die Zahlen in den Branch meshwright/results pushen, wo alle sie sehen</translation>
    </message>
    <message>
        <source>Check only the columns and their types, and read no row</source>
        <translation>Nur die Spalten und ihre Typen prüfen und keine Zeile lesen</translation>
    </message>
    <message>
        <source>a block is larger than %1 MB</source>
        <translation>ein Block ist größer als %1 MB</translation>
    </message>
    <message>
        <source>Stays the same when the name changes. Letters, digits, - and _ are always allowed.</source>
        <translation>Bleibt gleich, wenn sich der Name ändert. Buchstaben, Ziffern, - und _ sind immer erlaubt.</translation>
    </message>
    <message>
        <source>Not filled in, as they have no default: the variables %1.</source>
        <translation>Mangels Standardwert nicht eingesetzt: die Variablen %1.</translation>
    </message>
    <message>
        <source>“%1” is no address of a table. Write postgres://host:5432/database/schema/table, or the same with trino, databricks, snowflake, redshift or sqlserver; or mysql://host/database/table; or bigquery://project/dataset/table.</source>
        <translation>„%1“ ist keine Adresse einer Tabelle. Schreiben Sie postgres://host:5432/datenbank/schema/tabelle oder dasselbe mit trino, databricks, snowflake, redshift oder sqlserver; oder mysql://host/datenbank/tabelle; oder bigquery://projekt/dataset/tabelle.</translation>
    </message>
    <message>
        <source>Only the columns were read. Import the table&apos;s DDL for its keys.</source>
        <translation>Nur die Spalten wurden gelesen. Importieren Sie für die Schlüssel die DDL der Tabelle.</translation>
    </message>
    <message>
        <source>Source failed</source>
        <translation>Quelle fehlerhaft</translation>
    </message>
    <message>
        <source>A vector needs its number of dimensions. Add “dimensions” under “logicalTypeOptions”.</source>
        <translation>Ein Vektor braucht die Zahl seiner Dimensionen. Ergänzen Sie „dimensions“ unter „logicalTypeOptions“.</translation>
    </message>
    <message>
        <source>Every key is a single value, on one line with its colon.</source>
        <translation>Jeder Schlüssel ist ein einzelner Wert und steht mit seinem Doppelpunkt in einer Zeile.</translation>
    </message>
    <message>
        <source>A vector says how many dimensions it has.</source>
        <translation>Ein Vektor gibt an, wie viele Dimensionen er hat.</translation>
    </message>
    <message>
        <source>A variable in a name, type, limit or promise has a default.</source>
        <translation>Eine Variable in einem Namen, Typ, Grenzwert oder einer Zusage hat einen Standardwert.</translation>
    </message>
    <message>
        <source>A variable in a port or a source has a default.</source>
        <translation>Eine Variable in einem Port oder einer Quelle hat einen Standardwert.</translation>
    </message>
    <message>
        <source>The standard allows no variable in “%1”. Write the value itself.</source>
        <translation>Der Standard erlaubt in „%1“ keine Variable. Schreiben Sie den Wert selbst.</translation>
    </message>
    <message>
        <source>The variable %1 has no default, so it is not known what this refers to. Give it one, as in ${%1:-value}.</source>
        <translation>Die Variable %1 hat keinen Standardwert, daher ist unbekannt, worauf dies verweist. Geben Sie ihr einen, wie in ${%1:-Wert}.</translation>
    </message>
    <message>
        <source>The variable %1 has no default, so this value cannot be checked or compared. Give it one, as in ${%1:-value}.</source>
        <translation>Die Variable %1 hat keinen Standardwert, daher lässt sich dieser Wert weder prüfen noch vergleichen. Geben Sie ihr einen, wie in ${%1:-Wert}.</translation>
    </message>
    <message>
        <source>No ODBC driver with “%1” in its name is installed. Install the vendor&apos;s, or give your login an ODBC data source.</source>
        <translation>Es ist kein ODBC-Treiber mit „%1“ im Namen installiert. Installieren Sie den des Herstellers oder geben Sie Ihrer Anmeldung eine ODBC-Datenquelle.</translation>
    </message>
    <message>
        <source>the server names no schema</source>
        <translation>der Server nennt kein Schema</translation>
    </message>
    <message>
        <source>In %1, a quote opened in the row on line %2 runs over the rows after it. Close it, or export the file again.</source>
        <translation>In %1 läuft ein in Zeile %2 geöffnetes Anführungszeichen über die folgenden Zeilen. Schließen Sie es oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>In %1, the row on line %2 is longer than %3 MB, which is the limit. Export the data as Parquet.</source>
        <translation>In %1 ist Zeile %2 länger als die Grenze von %3 MB. Exportieren Sie die Daten als Parquet.</translation>
    </message>
    <message>
        <source>In %1, a cell in quotes on line %2 holds lines that look like rows. If they are, remove the two quotes around them.</source>
        <translation>In %1 enthält eine Zelle in Anführungszeichen in Zeile %2 Text, der wie Datenzeilen aussieht. Wenn es welche sind, entfernen Sie die beiden Anführungszeichen.</translation>
    </message>
    <message>
        <source>the first row is not shown, since it may be data</source>
        <translation>die erste Zeile wird nicht gezeigt, da sie Daten enthalten kann</translation>
    </message>
    <message>
        <source>Delta table at version %1</source>
        <translation>Delta-Tabelle in Version %1</translation>
    </message>
    <message>
        <source>%1 is packed in a way that cannot be read. Unpack it, or use gzip.</source>
        <translation>%1 ist auf eine Weise gepackt, die nicht gelesen werden kann. Entpacken Sie die Datei oder verwenden Sie gzip.</translation>
    </message>
    <message>
        <source>%1 holds no file of the server&apos;s format, only others such as %2. Correct the path or the format.</source>
        <translation>%1 enthält keine Datei im Format des Servers, nur andere wie %2. Korrigieren Sie den Pfad oder das Format.</translation>
    </message>
    <message>
        <source>the keys are not shown, since they may be data</source>
        <translation>die Schlüssel werden nicht gezeigt, da sie Daten sein können</translation>
    </message>
    <message>
        <source>“%1” lies among the data and cannot be read. Check its permissions, or where it links to.</source>
        <translation>„%1“ liegt bei den Daten und kann nicht gelesen werden. Prüfen Sie die Berechtigungen oder das Ziel des Links.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Write one such as UTF-8 or ISO-8859-2.</source>
        <translation>Die Kodierung „%1“ ist unbekannt. Schreiben Sie eine wie UTF-8 oder ISO-8859-2.</translation>
    </message>
    <message>
        <source>%1 is not in %2, which the server declares. Correct the encoding, or export the file again.</source>
        <translation>%1 ist nicht in %2, wie der Server angibt. Korrigieren Sie die Kodierung oder exportieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Its numbers need more than %1 digits, so they cannot be compared exactly. Declare the column as double, or as text.</source>
        <translation>Ihre Zahlen brauchen mehr als %1 Stellen und lassen sich nicht exakt vergleichen. Deklarieren Sie die Spalte als double oder als Text.</translation>
    </message>
    <message>
        <source>“%1” is in no contract of the mesh.</source>
        <translation>„%1“ steht in keinem Vertrag des Mesh.</translation>
    </message>
    <message>
        <source>Has rows</source>
        <translation>Hat Zeilen</translation>
    </message>
    <message>
        <source>There are no rows, so no value was checked.</source>
        <translation>Es gibt keine Zeilen, also wurde kein Wert geprüft.</translation>
    </message>
    <message>
        <source>If that is in order, say so with a rowCount rule.</source>
        <translation>Wenn das in Ordnung ist, halten Sie es mit einer rowCount-Regel fest.</translation>
    </message>
    <message>
        <source>Only its values can tell, and no row was read.</source>
        <translation>Das zeigen nur die Werte, und es wurde keine Zeile gelesen.</translation>
    </message>
    <message>
        <source>Physical type</source>
        <translation>Physischer Typ</translation>
    </message>
    <message>
        <source>In %1 it is stored as %2.</source>
        <translation>In %1 ist sie als %2 gespeichert.</translation>
    </message>
    <message>
        <source>An error in the contract may have dropped or changed a check. %1</source>
        <translation>Ein Fehler im Vertrag kann eine Prüfung entfernt oder verändert haben. %1</translation>
    </message>
    <message>
        <source>The numbers in “%1”, such as %2, are ambiguous: the point may mark decimals or thousands. Export them without thousands marks, or declare a physical type with three decimals.</source>
        <translation>Die Zahlen in „%1“, etwa %2, sind mehrdeutig: Der Punkt kann Dezimalstellen oder Tausender trennen. Exportieren Sie sie ohne Tausendertrennzeichen oder deklarieren Sie einen physischen Typ mit drei Dezimalstellen.</translation>
    </message>
    <message>
        <source>The format “%1” has too many optional parts. Write a simpler one.</source>
        <translation>Das Format „%1“ hat zu viele optionale Teile. Schreiben Sie ein einfacheres.</translation>
    </message>
    <message>
        <source>A check of the schema alone reads no rows, so it cannot sort them.</source>
        <translation>Eine reine Schemaprüfung liest keine Zeilen und kann sie daher nicht sortieren.</translation>
    </message>
    <message>
        <source>The contract uses the environment variable %1, which is not set. Set it.</source>
        <translation>Der Vertrag verwendet die Umgebungsvariable %1, die nicht gesetzt ist. Setzen Sie sie.</translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation>%1 unvollständig</translation>
    </message>
    <message>
        <source>%1 without such a server</source>
        <translation>%1 ohne einen solchen Server</translation>
    </message>
    <message>
        <source>There is no contract to check.</source>
        <translation>Es gibt keinen Vertrag zu prüfen.</translation>
    </message>
    <message>
        <source>Contracts: %1.</source>
        <translation>Verträge: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a contract, so its data was not checked. Run lint on it.</source>
        <translation>%1 lässt sich nicht als Vertrag lesen, daher wurden die Daten nicht geprüft. Führen Sie lint darauf aus.</translation>
    </message>
    <message>
        <source>not taken for data: %1</source>
        <translation>nicht als Daten gelesen: %1</translation>
    </message>
    <message>
        <source>whose SQL has not been tried on a real server</source>
        <translation>dessen SQL an keinem echten Server erprobt wurde</translation>
    </message>
    <message>
        <source>There is no AWS profile “%1”. Correct AWS_PROFILE.</source>
        <translation>Es gibt kein AWS-Profil „%1“. Korrigieren Sie AWS_PROFILE.</translation>
    </message>
    <message>
        <source>The credential_process of the AWS profile “%1” gave no key. Run it yourself to see why.</source>
        <translation>Der credential_process des AWS-Profils „%1“ hat keinen Schlüssel geliefert. Führen Sie ihn selbst aus, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>The AWS profile “%1” needs a sign-in or a role. Put its key into the environment with: aws configure export-credentials --format env</source>
        <translation>Das AWS-Profil „%1“ braucht eine Anmeldung oder Rolle. Legen Sie seinen Schlüssel in die Umgebung mit: aws configure export-credentials --format env</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2. If the store has a private certificate, name its CA file in AWS_CA_BUNDLE.</source>
        <translation>Zu %1 kam keine sichere Verbindung zustande: %2. Hat der Speicher ein privates Zertifikat, nennen Sie seine CA-Datei in AWS_CA_BUNDLE.</translation>
    </message>
    <message>
        <source>There is no bucket “%1” at %2. Correct the server&apos;s location.</source>
        <translation>Bei %2 gibt es keinen Bucket „%1“. Korrigieren Sie den Ort des Servers.</translation>
    </message>
    <message>
        <source>The bucket “%1” changed while it was read. Run again.</source>
        <translation>Der Bucket „%1“ hat sich während des Lesens geändert. Starten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 finds this computer&apos;s clock wrong. Set it.</source>
        <translation>%1 hält die Uhr dieses Rechners für falsch. Stellen Sie sie.</translation>
    </message>
    <message>
        <source>The bucket “%1” may not be read without a key (%2). Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>Der Bucket „%1“ darf ohne Schlüssel nicht gelesen werden (%2). Setzen Sie AWS_PROFILE oder AWS_ACCESS_KEY_ID und AWS_SECRET_ACCESS_KEY.</translation>
    </message>
    <message>
        <source>The bucket “%1” refuses your AWS key (%2). Check the key, and its rights to list and to read.</source>
        <translation>Der Bucket „%1“ weist Ihren AWS-Schlüssel ab (%2). Prüfen Sie den Schlüssel und seine Rechte zum Auflisten und Lesen.</translation>
    </message>
    <message>
        <source>The store at %1 could not be read: %2. Check that it can be reached, and run again.</source>
        <translation>Der Speicher bei %1 konnte nicht gelesen werden: %2. Prüfen Sie, ob er erreichbar ist, und starten Sie erneut.</translation>
    </message>
    <message>
        <source>%1 does not list its objects as S3 does. Check the endpoint.</source>
        <translation>%1 listet seine Objekte nicht wie S3. Prüfen Sie den Endpunkt.</translation>
    </message>
    <message>
        <source>The location holds more than %1 objects, which is the limit. Narrow it.</source>
        <translation>Der Ort enthält mehr als die Grenze von %1 Objekten. Grenzen Sie ihn ein.</translation>
    </message>
    <message>
        <source>“%1” is no endpoint. Write it like https://store.example.com.</source>
        <translation>„%1“ ist kein Endpunkt. Schreiben Sie ihn wie https://store.example.com.</translation>
    </message>
    <message>
        <source>The contract would sign in to “%1” with your AWS key, and your settings do not name that store. Allow that if you trust the contract.</source>
        <translation>Der Vertrag würde sich mit Ihrem AWS-Schlüssel bei „%1“ anmelden, und Ihre Einstellungen nennen diesen Speicher nicht. Erlauben Sie das, wenn Sie dem Vertrag vertrauen.</translation>
    </message>
    <message numerus="yes">
        <source>Listing the bucket: %n object(s)</source>
        <translation>
            <numerusform>Bucket wird aufgelistet: %n Objekt</numerusform>
            <numerusform>Bucket wird aufgelistet: %n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Data in a bucket is checked on a copy, so there are no statements to print.</source>
        <translation>Daten in einem Bucket werden an einer Kopie geprüft, daher gibt es keine Anweisungen auszugeben.</translation>
    </message>
    <message>
        <source>“%1” is no location in a bucket. Write it like s3://bucket/folder/*.parquet.</source>
        <translation>„%1“ ist kein Ort in einem Bucket. Schreiben Sie ihn wie s3://bucket/ordner/*.parquet.</translation>
    </message>
    <message>
        <source>A copy of the data needs %1 MB, and the disk limit is %2 MB. Raise the limit, or narrow the location.</source>
        <translation>Eine Kopie der Daten braucht %1 MB, und die Speichergrenze liegt bei %2 MB. Erhöhen Sie die Grenze oder grenzen Sie den Ort ein.</translation>
    </message>
    <message>
        <source>A copy of the data needs %1 MB, which %2 does not have. Free some space, or set TMPDIR.</source>
        <translation>Eine Kopie der Daten braucht %1 MB, die %2 nicht hat. Schaffen Sie Platz oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>Copying the data: %1 of %2 MB</source>
        <translation>Daten werden kopiert: %1 von %2 MB</translation>
    </message>
    <message>
        <source>; files: %1</source>
        <translation>; Dateien: %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3); no row was read</source>
        <translation>%1: %2 (%3); keine Zeile wurde gelesen</translation>
    </message>
    <message>
        <source>This is a trial on files of your choice, and does not become the contract&apos;s status.</source>
        <translation>Dies ist ein Versuch mit selbst gewählten Dateien und wird nicht zum Status des Vertrags.</translation>
    </message>
    <message>
        <source>%1 has no such server, and was not checked.</source>
        <translation>%1 hat keinen solchen Server und wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 has failed its checks</source>
        <translation>%1 hat die Prüfungen nicht bestanden</translation>
    </message>
    <message>
        <source>Version %1 was checked on %2 at %3.</source>
        <translation>Version %1 wurde am %3 auf %2 geprüft.</translation>
    </message>
    <message>
        <source>It has been failing since %1.</source>
        <translation>Die Prüfungen schlagen seit %1 fehl.</translation>
    </message>
    <message>
        <source>Nothing newer has been shared.</source>
        <translation>Neueres wurde nicht geteilt.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>Fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>Fehlgeschlagene Prüfungen</translation>
    </message>
    <message>
        <source>%1 failed its checks %2: %3.</source>
        <translation>%1 hat die Prüfungen %2 nicht bestanden: %3.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2: %3.</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>auf %1, %2</translation>
    </message>
    <message>
        <source>This result is shared.</source>
        <translation>Dieses Ergebnis ist geteilt.</translation>
    </message>
    <message>
        <source>Only this computer has this result.</source>
        <translation>Nur dieser Rechner hat dieses Ergebnis.</translation>
    </message>
    <message>
        <source>It is out of date: too old, or the contract or its data has changed.</source>
        <translation>Es ist veraltet: zu alt, oder der Vertrag oder seine Daten haben sich geändert.</translation>
    </message>
    <message>
        <source>%1 (rows: %2)</source>
        <translation>%1 (Zeilen: %2)</translation>
    </message>
    <message>
        <source>The shared results are from a newer Meshwright. Upgrade.</source>
        <translation>Die geteilten Ergebnisse stammen von einem neueren Meshwright. Aktualisieren Sie.</translation>
    </message>
    <message>
        <source>The shared results are damaged. The next one that is shared replaces them.</source>
        <translation>Die geteilten Ergebnisse sind beschädigt. Das nächste geteilte ersetzt sie.</translation>
    </message>
    <message>
        <source>No check measures this.</source>
        <translation>Keine Prüfung misst dies.</translation>
    </message>
    <message>
        <source>Not measured in the last 90 days.</source>
        <translation>In den letzten 90 Tagen nicht gemessen.</translation>
    </message>
    <message>
        <source>Met %1 of %2 times in 30 days, and %3 of %4 in 90 days.</source>
        <translation>In 30 Tagen %1 von %2 Mal eingehalten, in 90 Tagen %3 von %4 Mal.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) it could not be measured.</source>
        <translation>
            <numerusform>%n Mal ließ es sich nicht messen.</numerusform>
            <numerusform>%n Mal ließ es sich nicht messen.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had no data to check.</source>
        <translation>Es gab keine Daten zu prüfen.</translation>
    </message>
    <message>
        <source>Only a whole run on one of the contract&apos;s servers is shared.</source>
        <translation>Geteilt wird nur ein vollständiger Lauf auf einem Server des Vertrags.</translation>
    </message>
    <message>
        <source>The run is too old. Run the checks again.</source>
        <translation>Der Lauf ist zu alt. Führen Sie die Prüfungen erneut aus.</translation>
    </message>
    <message>
        <source>The contract has no id. Give it one.</source>
        <translation>Der Vertrag hat keine ID. Geben Sie ihm eine.</translation>
    </message>
    <message>
        <source>The contract that was checked is not the one on %1. Publish it or get updates, and run the checks again.</source>
        <translation>Der geprüfte Vertrag ist nicht der auf %1. Veröffentlichen Sie ihn oder holen Sie Aktualisierungen, und prüfen Sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Shared the result of %n contract(s).</source>
        <translation>
            <numerusform>Das Ergebnis von %n Vertrag wurde geteilt.</numerusform>
            <numerusform>Die Ergebnisse von %n Verträgen wurden geteilt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of %1 is not shared. %2</source>
        <translation>Das Ergebnis von %1 wurde nicht geteilt. %2</translation>
    </message>
    <message>
        <source>Not every check of %1 could run. %2</source>
        <translation>Nicht jede Prüfung von %1 konnte laufen. %2</translation>
    </message>
    <message>
        <source>Between brackets, a value with a variable needs quotes. Put it in quotes.</source>
        <translation>In Klammern braucht ein Wert mit einer Variablen Anführungszeichen. Setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A question mark that stands alone here is read as the start of a key. Put the value in quotes.</source>
        <translation>Ein allein stehendes Fragezeichen gilt hier als Anfang eines Schlüssels. Setzen Sie den Wert in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A comma in this list follows no item. Remove it.</source>
        <translation>Vor einem Komma in dieser Liste steht kein Eintrag. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>It is not clear where the text below this line ends. Indent all its lines alike, with spaces.</source>
        <translation>Es ist unklar, wo der Text unter dieser Zeile endet. Rücken Sie alle seine Zeilen gleich ein, mit Leerzeichen.</translation>
    </message>
    <message>
        <source>This entry has no key. Write one before the colon, or remove the entry.</source>
        <translation>Dieser Eintrag hat keinen Schlüssel. Schreiben Sie einen vor den Doppelpunkt, oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>This key is empty, very long, or not on one line with its colon. Write a short key there; if it is part of a value, put that in quotes.</source>
        <translation>Dieser Schlüssel ist leer, sehr lang oder steht nicht mit seinem Doppelpunkt in einer Zeile. Schreiben Sie dort einen kurzen Schlüssel; gehört er zu einem Wert, setzen Sie diesen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A list or map is used as a key here, as it is in {{ name }}. If it is text, put it in quotes.</source>
        <translation>Hier dient eine Liste oder Map als Schlüssel, wie in {{ name }}. Ist es Text, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Ergebnisse zeigen</translation>
    </message>
    <message>
        <source>What has failed</source>
        <translation>Was fehlgeschlagen ist</translation>
    </message>
    <message>
        <source>The SQL for %1 follows its documents, and has not been run on a real one. Try a contract whose results you know first.</source>
        <translation>Das SQL für %1 folgt dessen Dokumentation und lief noch auf keinem echten Server. Versuchen Sie zuerst einen Vertrag, dessen Ergebnisse Sie kennen.</translation>
    </message>
    <message>
        <source>A run of some rows or none, or at another time, is not kept.</source>
        <translation>Ein Lauf über einige oder keine Zeilen oder zu einer anderen Zeit wird nicht aufbewahrt.</translation>
    </message>
    <message>
        <source>Also save the list as this .xlsx file</source>
        <translation>Die Liste auch als diese .xlsx-Datei speichern</translation>
    </message>
    <message>
        <source>The name of a workbook ends with .xlsx, and %1 does not.</source>
        <translation>Der Name einer Arbeitsmappe endet auf .xlsx, %1 aber nicht.</translation>
    </message>
    <message>
        <source>The workbook changes nothing.</source>
        <translation>Die Arbeitsmappe ändert nichts.</translation>
    </message>
    <message>
        <source>Not taken over: %1</source>
        <translation>Nicht übernommen: %1</translation>
    </message>
    <message>
        <source>--header-row takes the number of a row, or 0 for none.</source>
        <translation>--header-row erwartet die Nummer einer Zeile oder 0 für keine.</translation>
    </message>
    <message>
        <source>A workbook is no text. Name its file: -o contract.xlsx</source>
        <translation>Eine Arbeitsmappe ist kein Text. Nennen Sie ihre Datei: -o contract.xlsx</translation>
    </message>
    <message>
        <source>Make a contract from a spreadsheet, DDL, a schema, dbt, a data file or a live table</source>
        <translation>Einen Vertrag aus einer Arbeitsmappe, DDL, einem Schema, dbt, einer Datendatei oder einer Tabelle erstellen</translation>
    </message>
    <message>
        <source>With --update from a workbook: whose text counts where both have changed</source>
        <translation>Mit --update aus einer Arbeitsmappe: wessen Text gilt, wo beide geändert haben</translation>
    </message>
    <message>
        <source>Only this sheet of a workbook</source>
        <translation>Nur dieses Blatt einer Arbeitsmappe</translation>
    </message>
    <message>
        <source>Of a field list: the row of its header, or 0 for none</source>
        <translation>Bei einer Feldliste: die Nummer der Kopfzeile oder 0 für keine</translation>
    </message>
    <message>
        <source>Of a field list: COLUMN=MEANING, such as C=description</source>
        <translation>Bei einer Feldliste: SPALTE=BEDEUTUNG, etwa C=description</translation>
    </message>
    <message>
        <source>Of a field list: keep the other columns as custom properties</source>
        <translation>Bei einer Feldliste: die übrigen Spalten als eigene Angaben behalten</translation>
    </message>
    <message>
        <source>The contract has several objects, or none. Write --sheet OBJECT=SHEET.</source>
        <translation>Der Vertrag hat mehrere Objekte oder keines. Schreiben Sie --sheet OBJEKT=BLATT.</translation>
    </message>
    <message>
        <source>OBJECT=SHEET: the sheet of a workbook that holds the data</source>
        <translation>OBJEKT=BLATT: das Blatt einer Arbeitsmappe, das die Daten enthält</translation>
    </message>
    <message>
        <source>Correct it, or copy the cells with a header row.</source>
        <translation>Korrigieren Sie das, oder kopieren Sie die Zellen mit einer Kopfzeile.</translation>
    </message>
    <message>
        <source>These cells list the fields of several tables. Copy those of one, or import the spreadsheet.</source>
        <translation>Diese Zellen nennen Felder mehrerer Tabellen. Kopieren Sie die einer Tabelle, oder importieren Sie die Arbeitsmappe.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: “%2” was changed in the workbook, but the contract no longer has it as it was.</source>
        <translation>%1: „%2“ wurde in der Arbeitsmappe geändert, steht aber nicht mehr so im Vertrag.</translation>
    </message>
    <message>
        <source>%1: “%2” cannot be moved by changing its row. Add a new row, and delete this one.</source>
        <translation>%1: „%2“ lässt sich nicht durch Ändern der Zeile verschieben. Fügen Sie eine neue Zeile hinzu, und löschen Sie diese.</translation>
    </message>
    <message>
        <source>%1 does not show all of its text, so it cannot be changed in the workbook. Change it in the editor.</source>
        <translation>%1 zeigt nicht den ganzen Text und lässt sich daher nicht in der Arbeitsmappe ändern. Ändern Sie ihn im Editor.</translation>
    </message>
    <message>
        <source>%1: the workbook says %2, but meanwhile the contract says %3.</source>
        <translation>%1: Die Arbeitsmappe sagt %2, der Vertrag inzwischen aber %3.</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3.</source>
        <translation>%1: Aus %2 wird %3.</translation>
    </message>
    <message>
        <source>%1: the row for a list&apos;s entries is always called “items”.</source>
        <translation>%1: Die Zeile für die Einträge einer Liste heißt immer „items“.</translation>
    </message>
    <message>
        <source>%1: “%2” is renamed to “%3”.</source>
        <translation>%1: „%2“ wird in „%3“ umbenannt.</translation>
    </message>
    <message>
        <source>%1: “%2” belongs to something that the contract no longer has.</source>
        <translation>%1: „%2“ gehört zu etwas, das der Vertrag nicht mehr hat.</translation>
    </message>
    <message>
        <source>%1: “%2” is added.</source>
        <translation>%1: „%2“ wird hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” was deleted in the workbook, but its fields were not. Delete their rows too.</source>
        <translation>„%1“ wurde in der Arbeitsmappe gelöscht, seine Felder aber nicht. Löschen Sie auch deren Zeilen.</translation>
    </message>
    <message>
        <source>“%1” was deleted in the workbook, but meanwhile changed in the contract.</source>
        <translation>„%1“ wurde in der Arbeitsmappe gelöscht, inzwischen aber im Vertrag geändert.</translation>
    </message>
    <message>
        <source>“%1” is removed with all that belongs to it, as the workbook no longer has it.</source>
        <translation>„%1“ wird mit allem, was dazugehört, entfernt, da es in der Arbeitsmappe fehlt.</translation>
    </message>
    <message>
        <source>The rows stand in another order, from %1 on. The contract keeps its own.</source>
        <translation>Ab %1 stehen die Zeilen in anderer Reihenfolge. Der Vertrag behält seine.</translation>
    </message>
    <message>
        <source>This workbook does not say what it was exported from. So every filled cell that differs from the contract is taken over, even if the contract is newer.</source>
        <translation>Diese Arbeitsmappe sagt nicht, woraus sie exportiert wurde. Daher wird jede gefüllte Zelle übernommen, die vom Vertrag abweicht, auch wenn der Vertrag neuer ist.</translation>
    </message>
    <message>
        <source>%1 makes the contract invalid: %2</source>
        <translation>%1 macht den Vertrag ungültig: %2</translation>
    </message>
    <message>
        <source>The update</source>
        <translation>Die Aktualisierung</translation>
    </message>
    <message>
        <source>With these cells the file would be no contract any more. Put back “Kind” and “apiVersion”.</source>
        <translation>Mit diesen Zellen wäre die Datei kein Vertrag mehr. Stellen Sie „Kind“ und „apiVersion“ wieder her.</translation>
    </message>
    <message>
        <source>This workbook is of the contract “%1”, not of “%2”. Choose that one, or import it as a new contract.</source>
        <translation>Diese Arbeitsmappe gehört zum Vertrag „%1“, nicht zu „%2“. Wählen Sie jenen, oder importieren Sie sie als neuen Vertrag.</translation>
    </message>
    <message>
        <source>Affects %1 (%2).</source>
        <translation>Betrifft %1 (%2).</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>“%1” is nothing that a column can mean. Write COLUMN=MEANING with one of: %2.</source>
        <translation>„%1“ ist keine Bedeutung einer Spalte. Schreiben Sie SPALTE=BEDEUTUNG mit einer von: %2.</translation>
    </message>
    <message>
        <source>Several sheets list fields of “%1”. They are joined.</source>
        <translation>Mehrere Blätter nennen Felder von „%1“. Sie werden zusammengeführt.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Choose one of: %3.</source>
        <translation>%1 hat kein Blatt „%2“. Wählen Sie eines von: %3.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give its letter, or its header together with the header&apos;s row.</source>
        <translation>Es gibt keine Spalte „%1“. Nennen Sie ihren Buchstaben, oder ihre Überschrift zusammen mit der Kopfzeile.</translation>
    </message>
    <message>
        <source>It is left open.</source>
        <translation>Das bleibt offen.</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for %n more cell(s).</source>
        <translation>
            <numerusform>Dasselbe gilt für %n weitere Zelle.</numerusform>
            <numerusform>Dasselbe gilt für %n weitere Zellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheets that are not read as a field list: %1.</source>
        <translation>Blätter, die nicht als Feldliste gelesen werden: %1.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>%1 is read below row %2: %3.</source>
        <translation>%1 wird unterhalb von Zeile %2 gelesen: %3.</translation>
    </message>
    <message>
        <source>Above the header, so taken for a title: %1.</source>
        <translation>Über der Kopfzeile und daher als Titel verstanden: %1.</translation>
    </message>
    <message>
        <source>Taken for the name of the table below it: %1.</source>
        <translation>Als Name der Tabelle darunter verstanden: %1.</translation>
    </message>
    <message>
        <source>Taken for a heading or a remark, and left out: %1.</source>
        <translation>Als Zwischentitel oder Anmerkung verstanden und ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Left out, as the row names no field: %1.</source>
        <translation>Ausgelassen, da die Zeile kein Feld nennt: %1.</translation>
    </message>
    <message>
        <source>Names no field, and so at most the table of the rows below it: %1.</source>
        <translation>Nennt kein Feld, also höchstens die Tabelle der Zeilen darunter: %1.</translation>
    </message>
    <message>
        <source>Names a field again, and is joined with its earlier row; where they differ, the later counts: %1.</source>
        <translation>Nennt ein Feld erneut und wird mit dessen früherer Zeile vereint; bei Abweichungen gilt die spätere: %1.</translation>
    </message>
    <message>
        <source>%1: “%2” in the row of “%3” is neither yes nor no.</source>
        <translation>%1: „%2“ in der Zeile von „%3“ ist weder ja noch nein.</translation>
    </message>
    <message>
        <source>Foreign keys are left out, as the list does not say where they lead: %1.</source>
        <translation>Fremdschlüssel werden ausgelassen, da die Liste nicht sagt, wohin sie führen: %1.</translation>
    </message>
    <message>
        <source>No type that is known, so only kept as “Stored as”: %1.</source>
        <translation>Kein bekannter Typ, daher nur als „Gespeichert als“ behalten: %1.</translation>
    </message>
    <message>
        <source>Columns that are left out, and can be kept as custom properties: %1.</source>
        <translation>Spalten, die ausgelassen werden und als eigene Angaben behalten werden können: %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>Feldname</translation>
    </message>
    <message>
        <source>May be empty</source>
        <translation>Darf leer sein</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>Tabellenname</translation>
    </message>
    <message>
        <source>Table description</source>
        <translation>Tabellenbeschreibung</translation>
    </message>
    <message>
        <source>Some cells hold an error. %1</source>
        <translation>Einige Zellen enthalten einen Fehler. %1</translation>
    </message>
    <message>
        <source>The owner is taken from the workbook.</source>
        <translation>Der Eigentümer wird der Arbeitsmappe entnommen.</translation>
    </message>
    <message>
        <source>This workbook is a whole contract. Import all of it, or use Update from workbook.</source>
        <translation>Diese Arbeitsmappe ist ein ganzer Vertrag. Importieren Sie sie ganz, oder wählen Sie „Aus Arbeitsmappe aktualisieren“.</translation>
    </message>
    <message>
        <source>Field list or ODCS workbook</source>
        <translation>Feldliste oder ODCS-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Data file (CSV, JSON, Parquet, Excel)</source>
        <translation>Datendatei (CSV, JSON, Parquet, Excel)</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no. Correct it.</source>
        <translation>„%1“ ist weder ja noch nein. Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>“%1” is no whole number. Correct it.</source>
        <translation>„%1“ ist keine ganze Zahl. Korrigieren Sie das.</translation>
    </message>
    <message>
        <source>In “%1” the comma may mark decimals or thousands. Write it like 1234.5.</source>
        <translation>In „%1“ kann das Komma Dezimalstellen oder Tausender trennen. Schreiben Sie es wie 1234.5.</translation>
    </message>
    <message>
        <source>%1: A threshold needs an operator from the list, and a value. Fill in both or neither.</source>
        <translation>%1: Ein Grenzwert braucht einen Operator aus der Liste und einen Wert. Füllen Sie beides aus oder keines.</translation>
    </message>
    <message>
        <source>The workbook has no %1, so “%2” is filled in.</source>
        <translation>In der Arbeitsmappe fehlt %1, daher wird „%2“ eingesetzt.</translation>
    </message>
    <message>
        <source>%1 names a table or column that the workbook lacks, so its row is left out.</source>
        <translation>%1 nennt eine Tabelle oder Spalte, die in der Arbeitsmappe fehlt; die Zeile wird ausgelassen.</translation>
    </message>
    <message>
        <source>The workbook says apiVersion “%1”. The contract is written in %2, which fits its cells.</source>
        <translation>Die Arbeitsmappe nennt die apiVersion „%1“. Der Vertrag wird in %2 geschrieben, was zu ihren Zellen passt.</translation>
    </message>
    <message>
        <source>The hidden sheet “%1” is damaged. Delete it, or export the contract again.</source>
        <translation>Das ausgeblendete Blatt „%1“ ist beschädigt. Löschen Sie es, oder exportieren Sie den Vertrag erneut.</translation>
    </message>
    <message>
        <source>This workbook was exported by a later Meshwright. Upgrade to read it.</source>
        <translation>Diese Arbeitsmappe stammt aus einem neueren Meshwright. Aktualisieren Sie, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Not read, as the standard has no place for it: %1.</source>
        <translation>Nicht gelesen, da der Standard keinen Platz dafür hat: %1.</translation>
    </message>
    <message>
        <source>Sheets that are no part of the standard&apos;s workbook, and are not read: %1.</source>
        <translation>Blätter, die nicht zur Arbeitsmappe des Standards gehören und nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” does not name its table. Fill in the cell beside “Name”.</source>
        <translation>Das Blatt „%1“ nennt seine Tabelle nicht. Füllen Sie die Zelle neben „Name“ aus.</translation>
    </message>
    <message>
        <source>The sheet “%1” has lost its header row, which starts with “%2”. Put it back.</source>
        <translation>Dem Blatt „%1“ fehlt seine Kopfzeile, die mit „%2“ beginnt. Stellen Sie sie wieder her.</translation>
    </message>
    <message>
        <source>%1 is empty, although cells that belong to it are filled. Give it a name, or clear them all.</source>
        <translation>%1 ist leer, obwohl zugehörige Zellen gefüllt sind. Tragen Sie einen Namen ein, oder leeren Sie alle.</translation>
    </message>
    <message>
        <source>%1 repeats the name “%2”. Rename or delete one of the two.</source>
        <translation>%1 wiederholt den Namen „%2“. Benennen Sie eines von beiden um, oder löschen Sie es.</translation>
    </message>
    <message>
        <source>One row a column. Change cells, add or delete rows; write a nested field as address.city.</source>
        <translation>Eine Zeile je Spalte. Ändern Sie Zellen, ergänzen oder löschen Sie Zeilen; ein verschachteltes Feld heißt address.city.</translation>
    </message>
    <message>
        <source>One column a server. Never write a password here.</source>
        <translation>Eine Spalte je Server. Tragen Sie hier nie ein Passwort ein.</translation>
    </message>
    <message>
        <source>Change what you like, and send the file back. Only the cells that you change reach the contract.</source>
        <translation>Ändern Sie, was Sie möchten, und senden Sie die Datei zurück. Nur geänderte Zellen gelangen in den Vertrag.</translation>
    </message>
    <message>
        <source>Change cells, add rows or delete them.</source>
        <translation>Ändern Sie Zellen, ergänzen oder löschen Sie Zeilen.</translation>
    </message>
    <message>
        <source>The cells as they were exported, by which your changes are found. Leave this sheet as it is.</source>
        <translation>Die Zellen, wie sie exportiert wurden; daran werden Ihre Änderungen erkannt. Lassen Sie dieses Blatt, wie es ist.</translation>
    </message>
    <message>
        <source>A sheet for each table, and sheets for rules, promises, servers and people.</source>
        <translation>Ein Blatt je Tabelle, dazu Blätter für Regeln, Zusagen, Server und Personen.</translation>
    </message>
    <message>
        <source>Not in the workbook, and kept when the contract is updated from it: %1.</source>
        <translation>Nicht in der Arbeitsmappe; bleibt erhalten, wenn der Vertrag aus ihr aktualisiert wird: %1.</translation>
    </message>
    <message>
        <source>A text of “%1” is longer than a cell, and is cut.</source>
        <translation>Ein Text von „%1“ ist länger als eine Zelle und wird gekürzt.</translation>
    </message>
    <message>
        <source>dated ahead</source>
        <translation>vordatiert</translation>
    </message>
    <message>
        <source>In %1, the lines above the header on line %2 look like rows, and were not checked. Move the header to the top.</source>
        <translation>In %1 sehen die Zeilen über der Kopfzeile in Zeile %2 wie Daten aus und wurden nicht geprüft. Setzen Sie die Kopfzeile nach oben.</translation>
    </message>
    <message>
        <source>%1 is not well-formed JSON on line %2. It may be cut short: export it again.</source>
        <translation>%1 ist in Zeile %2 kein gültiges JSON. Die Datei ist vielleicht abgeschnitten: Exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A record of the JSON has the same key twice, and readers differ in which value they take. Export it again.</source>
        <translation>Ein Datensatz des JSON hat denselben Schlüssel zweimal, und Leser nehmen verschiedene Werte. Exportieren Sie es erneut.</translation>
    </message>
    <message>
        <source>The Parquet data is damaged (%1). Copy or export it again.</source>
        <translation>Die Parquet-Daten sind beschädigt (%1). Kopieren oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>“%1” is read to the microsecond</source>
        <translation>„%1“ wird auf die Mikrosekunde genau gelesen</translation>
    </message>
    <message>
        <source>“%1” is a decimal of more than 38 digits, which cannot be read exactly. Export it with fewer, or as text.</source>
        <translation>„%1“ ist eine Dezimalzahl mit mehr als 38 Stellen und lässt sich nicht genau lesen. Exportieren Sie sie mit weniger Stellen oder als Text.</translation>
    </message>
    <message>
        <source>%1 stores “%2” as %3 and another file as floating point, so its long numbers cannot be compared. Export all files with one type.</source>
        <translation>%1 speichert „%2“ als %3, eine andere Datei als Gleitkommazahl; lange Zahlen lassen sich so nicht vergleichen. Exportieren Sie alle Dateien mit einem Typ.</translation>
    </message>
    <message>
        <source>%1 is a zip archive or a packed workbook. Unpack it.</source>
        <translation>%1 ist ein Zip-Archiv oder eine gepackte Arbeitsmappe. Entpacken Sie die Datei.</translation>
    </message>
    <message>
        <source>%1 has several sheets: %2. Choose one, or name it in the table&apos;s custom property “sheet”.</source>
        <translation>%1 hat mehrere Blätter: %2. Wählen Sie eines, oder nennen Sie es in der eigenen Angabe „sheet“ der Tabelle.</translation>
    </message>
    <message>
        <source>The sheet “%1” of %2 is empty. Choose another.</source>
        <translation>Das Blatt „%1“ von %2 ist leer. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 is a formula without a stored result. Open the workbook in Excel or LibreOffice, and save it.</source>
        <translation>%1 ist eine Formel ohne gespeichertes Ergebnis. Öffnen Sie die Arbeitsmappe in Excel oder LibreOffice, und speichern Sie sie.</translation>
    </message>
    <message>
        <source>The first is %1 in %2.</source>
        <translation>Der erste ist %1 in %2.</translation>
    </message>
    <message>
        <source>Cells without a header above them were not checked. The first is %1.</source>
        <translation>Zellen ohne Überschrift wurden nicht geprüft. Die erste ist %1.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>header in row %1</source>
        <translation>Kopfzeile in Zeile %1</translation>
    </message>
    <message>
        <source>hidden rows, which count too: %1</source>
        <translation>ausgeblendete Zeilen, die mitzählen: %1</translation>
    </message>
    <message>
        <source>column %1 shows leading zeros that are not stored</source>
        <translation>Spalte %1 zeigt führende Nullen, die nicht gespeichert sind</translation>
    </message>
    <message>
        <source>merged cells, of which only the first holds the value, such as %1</source>
        <translation>verbundene Zellen, von denen nur die erste den Wert enthält, etwa %1</translation>
    </message>
    <message>
        <source>The engine stopped at a value of the data (%1). Its words are not shown, since the table holds personal data. Make the rule tolerate such values, for instance with TRY_CAST.</source>
        <translation>Die Engine ist an einem Wert der Daten gescheitert (%1). Ihre Meldung wird nicht gezeigt, da die Tabelle personenbezogene Daten enthält. Lassen Sie die Regel solche Werte vertragen, etwa mit TRY_CAST.</translation>
    </message>
    <message>
        <source>Cells hold values</source>
        <translation>Zellen enthalten Werte</translation>
    </message>
    <message>
        <source>no cell with an error</source>
        <translation>keine Zelle mit einem Fehler</translation>
    </message>
    <message>
        <source>Cells with an error: %1.</source>
        <translation>Zellen mit einem Fehler: %1.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Siehe %1.</translation>
    </message>
    <message>
        <source>Errors in the contract</source>
        <translation>Fehler im Vertrag</translation>
    </message>
    <message>
        <source>%1 cannot be made a folder. Choose another.</source>
        <translation>%1 lässt sich nicht als Ordner anlegen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The rule could not be run. The engine&apos;s words are not shown, since the rule holds a variable. Try it with a value in its place.</source>
        <translation>Die Regel ließ sich nicht ausführen. Die Meldung der Engine wird nicht gezeigt, da die Regel eine Variable enthält. Versuchen Sie es mit einem Wert an deren Stelle.</translation>
    </message>
    <message>
        <source>What was searched</source>
        <translation>Was durchsucht wurde</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Only a trial, or only a part was checked.</source>
        <translation>Nur ein Versuch, oder es wurde nur ein Teil geprüft.</translation>
    </message>
    <message>
        <source>%1 is an archive without a sheet of cells. Choose a workbook, or unpack it first.</source>
        <translation>%1 ist ein Archiv ohne Tabellenblatt. Wählen Sie eine Arbeitsmappe, oder entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 holds the error %2. Correct it.</source>
        <translation>%1 enthält den Fehler %2. Korrigieren Sie ihn.</translation>
    </message>
    <message>
        <source>%1 reaches beyond %L2 rows or %L3 columns, which is the limit. Split it, or clear what lies out there.</source>
        <translation>%1 geht über die Grenze von %L2 Zeilen oder %L3 Spalten hinaus. Teilen Sie das auf, oder leeren Sie, was dort liegt.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>Die Liste</translation>
    </message>
    <message>
        <source>%1 is an OpenDocument file. Open it in LibreOffice and save it as .xlsx.</source>
        <translation>%1 ist eine OpenDocument-Datei. Öffnen Sie sie in LibreOffice, und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>%1 is a binary workbook (.xlsb). Open it in Excel and save it as .xlsx.</source>
        <translation>%1 ist eine binäre Arbeitsmappe (.xlsb). Öffnen Sie sie in Excel, und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Open it, and save a copy as .xlsx without a password.</source>
        <translation>%1 ist verschlüsselt. Öffnen Sie die Datei, und speichern Sie eine Kopie als .xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 is in the old Excel format (.xls), or encrypted. Open it, and save it as .xlsx without a password.</source>
        <translation>%1 hat das alte Excel-Format (.xls) oder ist verschlüsselt. Öffnen Sie die Datei, und speichern Sie sie als .xlsx ohne Passwort.</translation>
    </message>
    <message>
        <source>%1 is not an Excel workbook, whatever its name. Open it, and save it as .xlsx.</source>
        <translation>%1 ist trotz des Namens keine Excel-Arbeitsmappe. Öffnen Sie die Datei, und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>%1 would unpack to %2 MB, far more than a workbook of its size does. If you trust it, save its table as CSV.</source>
        <translation>%1 ergäbe entpackt %2 MB, weit mehr als eine Arbeitsmappe dieser Größe. Wenn Sie der Datei trauen, speichern Sie ihre Tabelle als CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be written. Free some space, or set TMPDIR.</source>
        <translation>Die Arbeitsmappe ließ sich nicht schreiben. Schaffen Sie Platz, oder setzen Sie TMPDIR.</translation>
    </message>
    <message>
        <source>This is more than a sheet can hold. Save it as CSV.</source>
        <translation>Das ist mehr, als ein Blatt fasst. Speichern Sie es als CSV.</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Liste speichern</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel-Arbeitsmappe (*.xlsx)</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Arbeitsmappe importieren…</translation>
    </message>
    <message>
        <source>Export as a workbook…</source>
        <translation>Als Arbeitsmappe exportieren…</translation>
    </message>
    <message>
        <source>Update from workbook…</source>
        <translation>Aus Arbeitsmappe aktualisieren…</translation>
    </message>
    <message>
        <source>Show the sheet and choose…</source>
        <translation>Blatt zeigen und wählen…</translation>
    </message>
    <message>
        <source>Choose a spreadsheet, a data file, a table in a database, or a schema: SQL, Avro, JSON, Protobuf, OpenAPI or dbt.</source>
        <translation>Wählen Sie eine Arbeitsmappe, eine Datendatei, eine Tabelle einer Datenbank oder ein Schema: SQL, Avro, JSON, Protobuf, OpenAPI oder dbt.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.xlsm *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Arbeitsmappen (*.xlsx *.xlsm *.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the spreadsheet</source>
        <translation>Arbeitsmappe wird gelesen</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>A list of fields</source>
        <translation>Eine Feldliste</translation>
    </message>
    <message>
        <source>The data itself</source>
        <translation>Die Daten selbst</translation>
    </message>
    <message>
        <source>Keep the other columns</source>
        <translation>Übrige Spalten behalten</translation>
    </message>
    <message>
        <source>Makes a custom property of each column that is left out</source>
        <translation>Macht aus jeder ausgelassenen Spalte eine eigene Angabe</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s).</source>
        <translation>
            <numerusform>%n Änderung.</numerusform>
            <numerusform>%n Änderungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) of the workbook cannot be taken over.</source>
        <translation>
            <numerusform>%n Änderung der Arbeitsmappe lässt sich nicht übernehmen.</numerusform>
            <numerusform>%n Änderungen der Arbeitsmappe lassen sich nicht übernehmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>Aus %1 aktualisieren</translation>
    </message>
    <message>
        <source>In a conflict</source>
        <translation>Bei einem Konflikt</translation>
    </message>
    <message>
        <source>Keep what the contract says</source>
        <translation>Den Vertrag gelten lassen</translation>
    </message>
    <message>
        <source>Take what the workbook says</source>
        <translation>Die Arbeitsmappe gelten lassen</translation>
    </message>
    <message>
        <source>This workbook is no exported contract. For a list of fields, use Update from source.</source>
        <translation>Diese Arbeitsmappe ist kein exportierter Vertrag. Wählen Sie für eine Feldliste „Aus Quelle aktualisieren“.</translation>
    </message>
    <message>
        <source>Update from workbook</source>
        <translation>Aus Arbeitsmappe aktualisieren</translation>
    </message>
    <message>
        <source>%1 exists and was left as it is. Choose another name, or replace it with --force.</source>
        <translation>%1 existiert und blieb unverändert. Wählen Sie einen anderen Namen, oder ersetzen Sie es mit --force.</translation>
    </message>
    <message>
        <source>--for, --key-table and --exempt belong to export masking.</source>
        <translation>--for, --key-table und --exempt gehören zu export masking.</translation>
    </message>
    <message>
        <source>Only this table, model, schema or subject</source>
        <translation>Nur diese Tabelle, dieses Modell, Schema oder Subject</translation>
    </message>
    <message>
        <source>A file, a registry&apos;s address, or postgres://host:port/database/schema/table</source>
        <translation>Eine Datei, die Adresse einer Registry oder postgres://host:port/database/schema/table</translation>
    </message>
    <message>
        <source>One of: %1, masking, html</source>
        <translation>Eines von: %1, masking, html</translation>
    </message>
    <message>
        <source>For masking: only the fields that the product with this id subscribes to</source>
        <translation>Für masking: nur die Felder, die das Produkt mit dieser ID abonniert</translation>
    </message>
    <message>
        <source>For masking: the table with the secret of the hashes; by default masking_key</source>
        <translation>Für masking: die Tabelle mit dem Geheimnis der Hashes; sonst masking_key</translation>
    </message>
    <message>
        <source>For column masks: the group that still sees the values</source>
        <translation>Für Spaltenmasken: die Gruppe, die die Werte weiterhin sieht</translation>
    </message>
    <message>
        <source>Replace a workbook, or a file that is another contract</source>
        <translation>Eine Arbeitsmappe ersetzen, oder eine Datei, die ein anderer Vertrag ist</translation>
    </message>
    <message>
        <source>Megabytes for the copy of data in a bucket or topic; by default 10240</source>
        <translation>Megabyte für die Kopie der Daten aus einem Bucket oder Topic; sonst 10240</translation>
    </message>
    <message>
        <source>Of a Kafka topic: read this many of its last messages; by default 10000</source>
        <translation>Bei einem Kafka-Topic: so viele seiner letzten Nachrichten lesen; sonst 10000</translation>
    </message>
    <message>
        <source>Of a Kafka topic: read the messages of this span of time, such as 2h</source>
        <translation>Bei einem Kafka-Topic: die Nachrichten dieser Zeitspanne lesen, etwa 2h</translation>
    </message>
    <message>
        <source>%1 %2 is signed, in %3.</source>
        <translation>%1 %2 ist signiert, in %3.</translation>
    </message>
    <message>
        <source>You have named no allowed signers. Add --signers FILE.</source>
        <translation>Sie haben keine erlaubten Unterzeichner genannt. Ergänzen Sie --signers DATEI.</translation>
    </message>
    <message>
        <source>Write a signed archive of a published version</source>
        <translation>Ein signiertes Archiv einer veröffentlichten Version schreiben</translation>
    </message>
    <message>
        <source>A contract&apos;s id, with @VERSION for another than its newest</source>
        <translation>Die ID eines Vertrags, mit @VERSION für eine andere als die neueste</translation>
    </message>
    <message>
        <source>The file to write, or its folder</source>
        <translation>Die zu schreibende Datei oder ihr Ordner</translation>
    </message>
    <message>
        <source>The SSH key to sign with; by default the one that Git&apos;s settings name, or that in ~/.ssh</source>
        <translation>Der SSH-Schlüssel zum Signieren; sonst der aus den Git-Einstellungen oder der in ~/.ssh</translation>
    </message>
    <message>
        <source>Say who has signed a bundle, and whether it is whole</source>
        <translation>Sagen, wer ein Paket signiert hat und ob es unversehrt ist</translation>
    </message>
    <message>
        <source>The bundle</source>
        <translation>Das Paket</translation>
    </message>
    <message>
        <source>Your file of allowed signers; by default Git&apos;s gpg.ssh.allowedSignersFile</source>
        <translation>Ihre Datei erlaubter Unterzeichner; sonst gpg.ssh.allowedSignersFile von Git</translation>
    </message>
    <message>
        <source>Once it is verified, unpack it into this new folder</source>
        <translation>Nach bestandener Prüfung in diesen neuen Ordner entpacken</translation>
    </message>
    <message>
        <source>The registry is empty.</source>
        <translation>Die Registry ist leer.</translation>
    </message>
    <message>
        <source>The registry has all of it already. There is nothing to do.</source>
        <translation>Die Registry hat bereits alles. Es ist nichts zu tun.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>Das war ein Probelauf. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Name the contract&apos;s file: meshwright registry %1 FILE --url URL</source>
        <translation>Nennen Sie die Datei des Vertrags: meshwright registry %1 DATEI --url URL</translation>
    </message>
    <message>
        <source>%1: reads %2; members now: %3; %4</source>
        <translation>%1: liest %2; Mitglieder jetzt: %3; %4</translation>
    </message>
    <message>
        <source>no subscription</source>
        <translation>kein Abo</translation>
    </message>
    <message>
        <source>subscribed as %1</source>
        <translation>abonniert als %1</translation>
    </message>
    <message>
        <source>No consumer group that your login may see reads it.</source>
        <translation>Keine Consumer-Gruppe, die Ihre Anmeldung sehen darf, liest es.</translation>
    </message>
    <message>
        <source>No group “%1” was found to read it. Check the name.</source>
        <translation>Es wurde keine Gruppe „%1“ gefunden, die es liest. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>The subscription is in %1.</source>
        <translation>Das Abo steht in %1.</translation>
    </message>
    <message>
        <source>Hold a contract against a schema registry, push it there, or list the subjects</source>
        <translation>Einen Vertrag mit einer Schema-Registry abgleichen, ihn dorthin übertragen oder die Subjects auflisten</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Was zu tun ist</translation>
    </message>
    <message>
        <source>The address of a Confluent-compatible registry, or of Apicurio 3</source>
        <translation>Die Adresse einer Confluent-kompatiblen Registry oder von Apicurio 3</translation>
    </message>
    <message>
        <source>With push: show what it would do, and change nothing</source>
        <translation>Mit push: zeigen, was geschähe, und nichts ändern</translation>
    </message>
    <message>
        <source>List the consumer groups that read a contract&apos;s Kafka topics</source>
        <translation>Die Consumer-Gruppen auflisten, die die Kafka-Topics eines Vertrags lesen</translation>
    </message>
    <message>
        <source>A Kafka server of the contract; by default its first</source>
        <translation>Ein Kafka-Server des Vertrags; sonst sein erster</translation>
    </message>
    <message>
        <source>Write a subscription for this group</source>
        <translation>Ein Abo für diese Gruppe schreiben</translation>
    </message>
    <message>
        <source>The domain of the products that are made for them</source>
        <translation>Die Domäne der Produkte, die für sie angelegt werden</translation>
    </message>
    <message>
        <source>Were there already, and have taken what the pasted cells say: %1.</source>
        <translation>Gab es schon; sie haben übernommen, was die eingefügten Zellen sagen: %1.</translation>
    </message>
    <message>
        <source>Columns that are left out: %1. To keep them, import the spreadsheet.</source>
        <translation>Ausgelassene Spalten: %1. Um sie zu behalten, importieren Sie die Tabelle.</translation>
    </message>
    <message>
        <source>These are several values; one that has a comma needs quotes.</source>
        <translation>Das sind mehrere Werte; einer mit Komma braucht Anführungszeichen.</translation>
    </message>
    <message>
        <source>The sheet “%1” is gone. The contract keeps what it held.</source>
        <translation>Das Blatt „%1“ fehlt. Der Vertrag behält, was darauf stand.</translation>
    </message>
    <message>
        <source>%1 now has a warning: %2</source>
        <translation>%1 hat jetzt eine Warnung: %2</translation>
    </message>
    <message>
        <source>the status, which becomes draft</source>
        <translation>der Status, der zu draft wird</translation>
    </message>
    <message>
        <source>the promise of %1</source>
        <translation>die Zusage zu %1</translation>
    </message>
    <message>
        <source>Only ODCS 3 contracts can be written for a catalog. Convert this one first.</source>
        <translation>Nur ODCS-3-Verträge lassen sich für einen Katalog schreiben. Wandeln Sie diesen zuerst um.</translation>
    </message>
    <message>
        <source>ODCS for a catalog</source>
        <translation>ODCS für einen Katalog</translation>
    </message>
    <message>
        <source>“%1” is no format that can be exported. Choose one of: %2, masking, html.</source>
        <translation>„%1“ ist kein Format für den Export. Wählen Sie eines von: %2, masking, html.</translation>
    </message>
    <message>
        <source>A number has no leading zeros, so they are dropped. If it is a code, make its type Text: %1.</source>
        <translation>Eine Zahl hat keine führenden Nullen, daher entfallen sie. Ist es ein Code, geben Sie ihm den Typ Text: %1.</translation>
    </message>
    <message>
        <source>These lengths are kept as custom properties, since only a text takes one, and a decimal two, as in 9,2: %1.</source>
        <translation>Diese Längen bleiben als eigene Angaben erhalten, da nur ein Text eine hat und eine Dezimalzahl zwei, wie in 9,2: %1.</translation>
    </message>
    <message>
        <source>These are no clear lists of values, and are kept as custom properties: %1.</source>
        <translation>Das sind keine eindeutigen Wertelisten; sie bleiben als eigene Angaben erhalten: %1.</translation>
    </message>
    <message>
        <source>No list of fields was found in %1: no header says “Field name”, “Column” or the like, or no row follows it. Say which column holds the names (above the column, or with --column A=name), or import the file as data.</source>
        <translation>In %1 wurde keine Feldliste gefunden: Keine Überschrift lautet „Feldname“, „Spalte“ oder ähnlich, oder es folgt keine Zeile. Geben Sie an, welche Spalte die Namen enthält (über der Spalte oder mit --column A=name), oder importieren Sie die Datei als Daten.</translation>
    </message>
    <message>
        <source>Another table seems to stand beside the one that is read. Put it below, or on a sheet of its own: %1.</source>
        <translation>Neben der gelesenen Tabelle scheint eine weitere zu stehen. Setzen Sie sie darunter oder auf ein eigenes Blatt: %1.</translation>
    </message>
    <message>
        <source>Struck out, and so left out: %1.</source>
        <translation>Durchgestrichen und daher ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Taken for another header, by which the rows below it are read: %1.</source>
        <translation>Als weitere Kopfzeile verstanden, nach der die Zeilen darunter gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Hidden, and read all the same: %1.</source>
        <translation>Ausgeblendet und dennoch gelesen: %1.</translation>
    </message>
    <message>
        <source>Taken for a field, although it has no type. If it is a heading or a total, remove it: %1.</source>
        <translation>Als Feld verstanden, obwohl es keinen Typ hat. Ist es eine Überschrift oder Summe, entfernen Sie es: %1.</translation>
    </message>
    <message>
        <source>Struck out, and read all the same: %1.</source>
        <translation>Durchgestrichen und dennoch gelesen: %1.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Sie hat: %1.</translation>
    </message>
    <message>
        <source>The schema of %1 describes no record.</source>
        <translation>Das Schema von %1 beschreibt keinen Datensatz.</translation>
    </message>
    <message>
        <source>Of the schema&apos;s records, only %1 is taken. It also has: %2.</source>
        <translation>Von den Datensätzen des Schemas wird nur %1 übernommen. Es hat außerdem: %2.</translation>
    </message>
    <message>
        <source>Name the subject to import.</source>
        <translation>Nennen Sie das zu importierende Subject.</translation>
    </message>
    <message>
        <source>The registry has no version of “%1”.</source>
        <translation>Die Registry hat keine Version von „%1“.</translation>
    </message>
    <message>
        <source>Two of these subjects hold a record “%1”. Import them one by one.</source>
        <translation>Zwei dieser Subjects enthalten einen Datensatz „%1“. Importieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>Read: version %1 of %2.</source>
        <translation>Gelesen: Version %1 von %2.</translation>
    </message>
    <message>
        <source>Not imported: the compatibility mode, which is %1.</source>
        <translation>Nicht importiert: der Kompatibilitätsmodus, der %1 ist.</translation>
    </message>
    <message>
        <source>Schema registry</source>
        <translation>Schema-Registry</translation>
    </message>
    <message>
        <source>“%1” has no approved subscription to this contract. These have: %2.</source>
        <translation>„%1“ hat kein genehmigtes Abo dieses Vertrags. Diese haben eines: %2.</translation>
    </message>
    <message>
        <source>The subscription of %1 names no fields, so it gets them all.</source>
        <translation>Das Abo von %1 nennt keine Felder und erhält daher alle.</translation>
    </message>
    <message>
        <source>%1 subscribes to “%2”, which is not one field of the contract. Correct the subscription.</source>
        <translation>%1 abonniert „%2“, was nicht genau ein Feld des Vertrags ist. Korrigieren Sie das Abo.</translation>
    </message>
    <message>
        <source>Shown, although their names suggest personal data. Classify them: %1.</source>
        <translation>Sichtbar, obwohl die Namen auf personenbezogene Daten deuten. Klassifizieren Sie sie: %1.</translation>
    </message>
    <message>
        <source>Marked as anonymised, so the classes of their sources do not count: %1.</source>
        <translation>Als anonymisiert markiert, daher zählen die Klassen ihrer Quellen nicht: %1.</translation>
    </message>
    <message>
        <source>%1 data, such as %2, may reach the columns that do not say where they come from. Give them their sources, or classify them.</source>
        <translation>Daten der Klasse %1, etwa %2, können die Spalten erreichen, die ihre Herkunft nicht nennen. Geben Sie deren Quellen an, oder klassifizieren Sie sie.</translation>
    </message>
    <message>
        <source>No masks are made while the settings have a mistake. %1, line %2: %3</source>
        <translation>Solange die Einstellungen einen Fehler haben, werden keine Masken erzeugt. %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1 is hidden wholly, since a milder mask cannot be made for its type in %2.</source>
        <translation>%1 wird ganz verborgen, da es für diesen Typ in %2 keine mildere Maske gibt.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, aus %2</translation>
    </message>
    <message>
        <source>not subscribed to</source>
        <translation>nicht abonniert</translation>
    </message>
    <message>
        <source>No column of %1 is left, so it has no view.</source>
        <translation>Von %1 bleibt keine Spalte, daher gibt es keine Sicht.</translation>
    </message>
    <message>
        <source>Put one random secret of at least %1 characters into %2, and let only the owner of the masks read it. Until then, hashes are NULL.</source>
        <translation>Legen Sie ein zufälliges Geheimnis von mindestens %1 Zeichen in %2 ab, das nur der Eigentümer der Masken lesen darf. Bis dahin sind die Hashes NULL.</translation>
    </message>
    <message>
        <source>Nothing is masked: no column has a class that is hidden.</source>
        <translation>Nichts wird maskiert: Keine Spalte hat eine Klasse, die verborgen wird.</translation>
    </message>
    <message>
        <source>A column mask holds for every reader. For one subscriber, make a view with the dialect spark.</source>
        <translation>Eine Spaltenmaske gilt für jeden Leser. Für einen einzelnen Abonnenten erzeugen Sie eine Sicht mit dem Dialekt spark.</translation>
    </message>
    <message>
        <source>Only column masks can exempt a group. With views, let that group read the table.</source>
        <translation>Nur Spaltenmasken können eine Gruppe ausnehmen. Bei Sichten lassen Sie diese Gruppe die Tabelle lesen.</translation>
    </message>
    <message>
        <source>In “%1” a comma may be part of a number. Write numbers like 1234.5, and put a space after each comma between them.</source>
        <translation>In „%1“ kann ein Komma Teil einer Zahl sein. Schreiben Sie Zahlen wie 1234.5, und setzen Sie nach jedem Komma dazwischen ein Leerzeichen.</translation>
    </message>
    <message>
        <source>Striking out changes nothing. Clear the cell or delete the row: %1.</source>
        <translation>Durchstreichen ändert nichts. Leeren Sie die Zelle, oder löschen Sie die Zeile: %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” no longer has the columns %2. The contract keeps what they held.</source>
        <translation>Das Blatt „%1“ hat die Spalten %2 nicht mehr. Der Vertrag behält, was darin stand.</translation>
    </message>
    <message>
        <source>%1: this heading is not known, so the cells below it were not read. If it was “%2”, put that back.</source>
        <translation>%1: Diese Überschrift ist unbekannt, daher wurden die Zellen darunter nicht gelesen. Lautete sie „%2“, stellen Sie das wieder her.</translation>
    </message>
    <message>
        <source>The name of the tab “%1” changes nothing. A table is renamed in the cell beside “Name”.</source>
        <translation>Der Name des Reiters „%1“ ändert nichts. Eine Tabelle wird in der Zelle neben „Name“ umbenannt.</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Partly hidden</source>
        <translation>Teilweise verborgen</translation>
    </message>
    <message>
        <source>Keyed hash</source>
        <translation>Hash mit Schlüssel</translation>
    </message>
    <message>
        <source>Hidden (NULL)</source>
        <translation>Verborgen (NULL)</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>“%1” is no mask. Use %2.</source>
        <translation>„%1“ ist keine Maske. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Rows above the header were not checked, and %1 looks like data.</source>
        <translation>Zeilen über der Kopfzeile wurden nicht geprüft, und %1 sieht nach Daten aus.</translation>
    </message>
    <message>
        <source>It refers to a topic of which only a part was read. Read more.</source>
        <translation>Es verweist auf ein Topic, von dem nur ein Teil gelesen wurde. Lesen Sie mehr.</translation>
    </message>
    <message>
        <source>Only a part of the topic was read, so its totals are not known. Read more.</source>
        <translation>Nur ein Teil des Topics wurde gelesen, daher sind seine Summen unbekannt. Lesen Sie mehr.</translation>
    </message>
    <message>
        <source>The oldest messages of the topic were not read.</source>
        <translation>Die ältesten Nachrichten des Topics wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>No message was read, so the topic is not fresh.</source>
        <translation>Es wurde keine Nachricht gelesen, das Topic ist also nicht aktuell.</translation>
    </message>
    <message>
        <source>Messages can be decoded</source>
        <translation>Nachrichten sind dekodierbar</translation>
    </message>
    <message>
        <source>no message that cannot be decoded</source>
        <translation>keine Nachricht, die sich nicht dekodieren lässt</translation>
    </message>
    <message>
        <source>Messages have a value</source>
        <translation>Nachrichten haben einen Wert</translation>
    </message>
    <message>
        <source>no tombstone</source>
        <translation>kein Tombstone</translation>
    </message>
    <message>
        <source>Tombstones, which are no rows: %1. If consumers are to expect them, give the table the custom property “tombstones: true”.</source>
        <translation>Tombstones, die keine Zeilen sind: %1. Sollen Abnehmer damit rechnen, geben Sie der Tabelle die eigene Angabe „tombstones: true“.</translation>
    </message>
    <message>
        <source>Every partition is read</source>
        <translation>Jede Partition wird gelesen</translation>
    </message>
    <message>
        <source>These partitions could not be read to their end: %1. Check that their brokers are up, and reachable under the names that they advertise.</source>
        <translation>Diese Partitionen ließen sich nicht bis zum Ende lesen: %1. Prüfen Sie, ob ihre Broker laufen und unter den Namen erreichbar sind, die sie angeben.</translation>
    </message>
    <message>
        <source>It gives no reason.</source>
        <translation>Sie nennt keinen Grund.</translation>
    </message>
    <message>
        <source>The registry&apos;s address holds a login. Take it out, and give it as MESHWRIGHT_REGISTRY_HOST, _USER and _PASSWORD, or under Login in the window.</source>
        <translation>Die Adresse der Registry enthält eine Anmeldung. Entfernen Sie sie, und geben Sie sie als MESHWRIGHT_REGISTRY_HOST, _USER und _PASSWORD an, oder im Fenster unter Anmeldung.</translation>
    </message>
    <message>
        <source>That is no address of a registry. Write one like https://registry.example.com:8081.</source>
        <translation>Das ist keine Adresse einer Registry. Schreiben Sie eine wie https://registry.example.com:8081.</translation>
    </message>
    <message>
        <source>This is the API of Apicurio 2. Use its Confluent-compatible one, /apis/ccompat/v7.</source>
        <translation>Das ist die API von Apicurio 2. Verwenden Sie die Confluent-kompatible, /apis/ccompat/v7.</translation>
    </message>
    <message>
        <source>Your login for %1 is sent only over TLS. Start the address with https://.</source>
        <translation>Ihre Anmeldung für %1 wird nur über TLS gesendet. Beginnen Sie die Adresse mit https://.</translation>
    </message>
    <message>
        <source>The registry&apos;s answer is larger than 64 MB. Check the address.</source>
        <translation>Die Antwort der Registry ist größer als 64 MB. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>TLS with the registry at %1 failed (%2). For a private certificate, give its CA file with your login.</source>
        <translation>TLS mit der Registry unter %1 ist gescheitert (%2). Geben Sie für ein privates Zertifikat dessen CA-Datei bei Ihrer Anmeldung an.</translation>
    </message>
    <message>
        <source>The registry at %1 cannot be reached (%2). Check the address and your network.</source>
        <translation>Die Registry unter %1 ist nicht erreichbar (%2). Prüfen Sie die Adresse und Ihr Netz.</translation>
    </message>
    <message>
        <source>The registry at %1 wants a login. Give one under Login in the window, or set MESHWRIGHT_REGISTRY_HOST to %1, with _USER and _PASSWORD, or _TOKEN.</source>
        <translation>Die Registry unter %1 verlangt eine Anmeldung. Geben Sie eine im Fenster unter Anmeldung an, oder setzen Sie MESHWRIGHT_REGISTRY_HOST auf %1, mit _USER und _PASSWORD oder _TOKEN.</translation>
    </message>
    <message>
        <source>The registry at %1 has refused this login (%2). Check it and its rights. %3</source>
        <translation>Die Registry unter %1 hat diese Anmeldung abgelehnt (%2). Prüfen Sie sie und ihre Rechte. %3</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not followed. Give the registry&apos;s own.</source>
        <translation>%1 verweist auf eine andere Adresse, der nicht gefolgt wird. Geben Sie die der Registry selbst an.</translation>
    </message>
    <message>
        <source>The registry at %1 keeps failing (%2). Try again later. %3</source>
        <translation>Die Registry unter %1 scheitert wiederholt (%2). Versuchen Sie es später erneut. %3</translation>
    </message>
    <message>
        <source>The registry at %1 has refused (%2). %3</source>
        <translation>Die Registry unter %1 hat abgelehnt (%2). %3</translation>
    </message>
    <message>
        <source>%1 does not answer as a Confluent-compatible registry or Apicurio 3 does. Check the address.</source>
        <translation>%1 antwortet nicht wie eine Confluent-kompatible Registry oder Apicurio 3. Prüfen Sie die Adresse.</translation>
    </message>
    <message>
        <source>The registry holds it as %1. Only Avro, Protobuf and JSON Schema can be read.</source>
        <translation>Die Registry führt es als %1. Lesbar sind nur Avro, Protobuf und JSON Schema.</translation>
    </message>
    <message>
        <source>The schema refers to more than %1 others, which is too many.</source>
        <translation>Das Schema verweist auf mehr als %1 andere, das sind zu viele.</translation>
    </message>
    <message>
        <source>The schema refers to “%1”, which cannot be had. %2</source>
        <translation>Das Schema verweist auf „%1“, das nicht zu bekommen ist. %2</translation>
    </message>
    <message>
        <source>partition %1: %2</source>
        <translation>Partition %1: %2</translation>
    </message>
    <message>
        <source>not all read</source>
        <translation>nicht ganz gelesen</translation>
    </message>
    <message>
        <source>The saslMechanism “%1” cannot be used with a password. Write PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512, or log in with a token.</source>
        <translation>Der saslMechanism „%1“ lässt sich nicht mit einem Passwort verwenden. Schreiben Sie PLAIN, SCRAM-SHA-256 oder SCRAM-SHA-512, oder melden Sie sich mit einem Token an.</translation>
    </message>
    <message>
        <source>The contract has no server of type kafka. Add one.</source>
        <translation>Der Vertrag hat keinen Server vom Typ kafka. Ergänzen Sie einen.</translation>
    </message>
    <message>
        <source>The contract has no Kafka server “%1”. Check the name.</source>
        <translation>Der Vertrag hat keinen Kafka-Server „%1“. Prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>The host of the server “%1” is no list of brokers. Write host:port, with commas between several.</source>
        <translation>Der Host des Servers „%1“ ist keine Liste von Brokern. Schreiben Sie host:port, mehrere mit Kommas getrennt.</translation>
    </message>
    <message>
        <source>%1 has no topic “%2”. Name it in the table&apos;s custom property “topic”.</source>
        <translation>%1 hat kein Topic „%2“. Nennen Sie es in der eigenen Angabe „topic“ der Tabelle.</translation>
    </message>
    <message>
        <source>Your login may not read the topic “%1” (%2). Ask for the right to describe and read it.</source>
        <translation>Ihre Anmeldung darf das Topic „%1“ nicht lesen (%2). Bitten Sie um die Rechte describe und read.</translation>
    </message>
    <message>
        <source>TLS with %1 failed (%2). For a private certificate, give its CA file with your login.</source>
        <translation>TLS mit %1 ist gescheitert (%2). Geben Sie für ein privates Zertifikat dessen CA-Datei bei Ihrer Anmeldung an.</translation>
    </message>
    <message>
        <source>%1 has refused the login (%2). Check it, and the server&apos;s saslMechanism.</source>
        <translation>%1 hat die Anmeldung abgelehnt (%2). Prüfen Sie sie und den saslMechanism des Servers.</translation>
    </message>
    <message>
        <source>The topic “%1” at %2 cannot be read (%3). Check the host, and whether it needs TLS or a login.</source>
        <translation>Das Topic „%1“ unter %2 ist nicht lesbar (%3). Prüfen Sie den Host, und ob er TLS oder eine Anmeldung braucht.</translation>
    </message>
    <message>
        <source>Reads the topic as the consumer group %1.</source>
        <translation>Liest das Topic als Consumer-Gruppe %1.</translation>
    </message>
    <message>
        <source>The contract has no schema, and so names no topic. Add an object.</source>
        <translation>Der Vertrag hat kein Schema und nennt daher kein Topic. Ergänzen Sie ein Objekt.</translation>
    </message>
    <message>
        <source>The list may lack groups. %1</source>
        <translation>In der Liste können Gruppen fehlen. %1</translation>
    </message>
    <message>
        <source>The group %1 is the product %2, which cannot be edited here. Ask its owner to subscribe.</source>
        <translation>Die Gruppe %1 ist das Produkt %2, das sich hier nicht bearbeiten lässt. Bitten Sie dessen Verantwortliche um ein Abo.</translation>
    </message>
    <message>
        <source>offset %2 of partition %1</source>
        <translation>Offset %2 der Partition %1</translation>
    </message>
    <message>
        <source>schema %1</source>
        <translation>Schema %1</translation>
    </message>
    <message>
        <source>are in a registry&apos;s wire format, and no JSON; check the server&apos;s format</source>
        <translation>im Wire-Format einer Registry und kein JSON sind; prüfen Sie das Format des Servers</translation>
    </message>
    <message>
        <source>are no JSON object; check the server&apos;s format</source>
        <translation>kein JSON-Objekt sind; prüfen Sie das Format des Servers</translation>
    </message>
    <message>
        <source>are not in the registry&apos;s wire format</source>
        <translation>nicht im Wire-Format der Registry sind</translation>
    </message>
    <message>
        <source>name a schema that the registry does not have, such as %1</source>
        <translation>ein Schema nennen, das die Registry nicht hat, etwa %1</translation>
    </message>
    <message>
        <source>name a schema that is no %1, such as %2</source>
        <translation>ein Schema nennen, das kein %1 ist, etwa %2</translation>
    </message>
    <message>
        <source>have a schema that cannot be read (%1)</source>
        <translation>ein unlesbares Schema haben (%1)</translation>
    </message>
    <message>
        <source>hold a time beyond the year 9999, as a count in the wrong unit does</source>
        <translation>eine Zeit nach dem Jahr 9999 enthalten, wie bei einer falschen Einheit</translation>
    </message>
    <message>
        <source>are no %1 of their schema</source>
        <translation>kein %1 ihres Schemas sind</translation>
    </message>
    <message>
        <source>Messages that %1: %2. The first is at %3.</source>
        <translation>Nachrichten, die %1: %2. Die erste steht bei %3.</translation>
    </message>
    <message>
        <source>the schema file</source>
        <translation>die Schemadatei</translation>
    </message>
    <message>
        <source>“%1” has no value in %2</source>
        <translation>„%1“ hat keinen Wert in %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>%1 of them with fields that it lacks</source>
        <translation>davon %1 mit Feldern, die ihm fehlen</translation>
    </message>
    <message>
        <source>all messages: %1</source>
        <translation>alle Nachrichten: %1</translation>
    </message>
    <message>
        <source>the last messages: %1</source>
        <translation>die letzten Nachrichten: %1</translation>
    </message>
    <message>
        <source>not all of the last %1, which hold more</source>
        <translation>nicht alle aus dem Zeitraum von %1, der mehr enthält</translation>
    </message>
    <message>
        <source>those of the last %1</source>
        <translation>die aus dem Zeitraum von %1</translation>
    </message>
    <message>
        <source>tombstones: %1</source>
        <translation>Tombstones: %1</translation>
    </message>
    <message>
        <source>A topic cannot be checked by a script of SQL. Schedule meshwright test instead.</source>
        <translation>Ein Topic lässt sich nicht mit einem SQL-Skript prüfen. Planen Sie stattdessen meshwright test ein.</translation>
    </message>
    <message>
        <source>These messages need more than the disk limit of %1 MB. Read fewer, or raise the limit.</source>
        <translation>Diese Nachrichten brauchen mehr als das Plattenlimit von %1 MB. Lesen Sie weniger, oder erhöhen Sie das Limit.</translation>
    </message>
    <message>
        <source>The schema file %1 is not there. Correct its path.</source>
        <translation>Die Schemadatei %1 fehlt. Korrigieren Sie ihren Pfad.</translation>
    </message>
    <message>
        <source>Messages in the format “%1” cannot be read. Only json, avro and protobuf can.</source>
        <translation>Nachrichten im Format „%1“ sind nicht lesbar, nur json, avro und protobuf.</translation>
    </message>
    <message>
        <source>%1 can be read only with the schema that it was written with. Give the server “%2” the custom property schemaRegistryUrl, or schemaFile for plain messages.</source>
        <translation>%1 ist nur mit dem Schema lesbar, mit dem es geschrieben wurde. Geben Sie dem Server „%2“ die eigene Angabe schemaRegistryUrl, oder schemaFile für einfache Nachrichten.</translation>
    </message>
    <message>
        <source>%1 is no whole zip archive: it is cut off, contradicts itself, or is something else. Ask for the bundle again.</source>
        <translation>%1 ist kein vollständiges Zip-Archiv: Es ist abgeschnitten, widersprüchlich oder etwas anderes. Fordern Sie das Paket erneut an.</translation>
    </message>
    <message>
        <source>%1 holds more than 10,000 files or 256 MB, which no bundle does.</source>
        <translation>%1 enthält mehr als 10.000 Dateien oder 256 MB, was kein Paket tut.</translation>
    </message>
    <message>
        <source>This version holds what looks like a password, token or key (%1, line %2), so it is not passed on. Publish one without it.</source>
        <translation>Diese Version enthält etwas, das wie ein Passwort, Token oder Schlüssel aussieht (%1, Zeile %2), und wird daher nicht weitergegeben. Veröffentlichen Sie eine ohne.</translation>
    </message>
    <message>
        <source>No tag has this version, so the bundle names only its commit.</source>
        <translation>Kein Tag hat diese Version, daher nennt das Paket nur ihren Commit.</translation>
    </message>
    <message>
        <source>There is no %1 for “%2”. %3</source>
        <translation>Für „%2“ gibt es kein %1. %3</translation>
    </message>
    <message>
        <source>The verdict on this version is no pass, and the bundle says so.</source>
        <translation>Diese Version hat die Prüfung nicht bestanden, und das Paket sagt das.</translation>
    </message>
    <message>
        <source>No quality result has been shared for this version, so the bundle has none.</source>
        <translation>Für diese Version wurde kein Qualitätsergebnis geteilt, daher enthält das Paket keines.</translation>
    </message>
    <message>
        <source>You have no SSH key to sign with. Make one with ssh-keygen -t ed25519, or name yours with git config meshwright.signingKey FILE.</source>
        <translation>Sie haben keinen SSH-Schlüssel zum Signieren. Erzeugen Sie einen mit ssh-keygen -t ed25519, oder nennen Sie Ihren mit git config meshwright.signingKey DATEI.</translation>
    </message>
    <message>
        <source>The key %1 could not sign. Check the file and its passphrase, or choose another key.</source>
        <translation>Der Schlüssel %1 konnte nicht signieren. Prüfen Sie die Datei und ihre Passphrase, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Nothing is published yet: the server has no branch %1, or it was never fetched.</source>
        <translation>Noch nichts ist veröffentlicht: Der Server hat keinen Branch %1, oder er wurde nie geholt.</translation>
    </message>
    <message>
        <source>The settings of that commit leave %1 out, so it was no contract then.</source>
        <translation>Die Einstellungen jenes Commits lassen %1 aus, es war damals also kein Vertrag.</translation>
    </message>
    <message>
        <source>%1 is not published as it is here: %2 has another text. Publish your change, or get updates.</source>
        <translation>%1 ist nicht so veröffentlicht wie hier: %2 hat einen anderen Text. Veröffentlichen Sie Ihre Änderung, oder holen Sie Neuigkeiten.</translation>
    </message>
    <message>
        <source>%1 is not in force: its status is “%2”.</source>
        <translation>%1 ist nicht in Kraft: Sein Status ist „%2“.</translation>
    </message>
    <message>
        <source>The verdict on version %1 is no pass. %2</source>
        <translation>Version %1 hat die Prüfung nicht bestanden. %2</translation>
    </message>
    <message>
        <source>The registry has %1, and the contract says %2.</source>
        <translation>Die Registry hat %1, und der Vertrag sagt %2.</translation>
    </message>
    <message>
        <source>The registered schema refers to something that was not followed, so not all of it could be compared.</source>
        <translation>Das registrierte Schema verweist auf etwas, dem nicht gefolgt wurde; daher ließ sich nicht alles vergleichen.</translation>
    </message>
    <message>
        <source>The record is called %1 there, and %2 here.</source>
        <translation>Der Datensatz heißt dort %1 und hier %2.</translation>
    </message>
    <message>
        <source>The registry refuses the schema for %1, so no version is registered.</source>
        <translation>Die Registry lehnt das Schema für %1 ab, daher wird keine Version registriert.</translation>
    </message>
    <message>
        <source>The registry has no schema for it.</source>
        <translation>Die Registry hat kein Schema dafür.</translation>
    </message>
    <message>
        <source>The schema matches version %1, the latest.</source>
        <translation>Das Schema entspricht Version %1, der neuesten.</translation>
    </message>
    <message>
        <source>The schema differs from version %1, the latest. From there to the contract:</source>
        <translation>Das Schema weicht von Version %1 ab, der neuesten. Von dort zum Vertrag:</translation>
    </message>
    <message>
        <source>The compatibility mode is %1, as in the contract.</source>
        <translation>Der Kompatibilitätsmodus ist %1, wie im Vertrag.</translation>
    </message>
    <message>
        <source>The compatibility mode is %1, and the contract asks for %2.</source>
        <translation>Der Kompatibilitätsmodus ist %1, und der Vertrag verlangt %2.</translation>
    </message>
    <message>
        <source>In the mode %1, the registry would accept the contract&apos;s schema as the next version.</source>
        <translation>Im Modus %1 nähme die Registry das Schema des Vertrags als nächste Version an.</translation>
    </message>
    <message>
        <source>In the mode %1, the registry would refuse the contract&apos;s schema:</source>
        <translation>Im Modus %1 würde die Registry das Schema des Vertrags ablehnen:</translation>
    </message>
    <message>
        <source>Give %1 the compatibility mode %2 as its own; now it only inherits it.</source>
        <translation>%1 den Kompatibilitätsmodus %2 als eigenen geben; bisher ist er nur geerbt.</translation>
    </message>
    <message>
        <source>Set the compatibility mode of %1 to %2; now %3 holds.</source>
        <translation>Den Kompatibilitätsmodus von %1 auf %2 setzen; bisher gilt %3.</translation>
    </message>
    <message>
        <source>Register the %1 schema of “%2” as the next version of %3.</source>
        <translation>Das %1-Schema von „%2“ als nächste Version von %3 registrieren.</translation>
    </message>
    <message>
        <source>Two tables have the subject %1. Give each its own custom property “subject”.</source>
        <translation>Zwei Tabellen haben das Subject %1. Geben Sie jeder eine eigene Angabe „subject“.</translation>
    </message>
    <message>
        <source>The compatibility mode of %1 is now %2.</source>
        <translation>Der Kompatibilitätsmodus von %1 ist jetzt %2.</translation>
    </message>
    <message>
        <source>Registered as version %1 of %2.</source>
        <translation>Als Version %1 von %2 registriert.</translation>
    </message>
    <message>
        <source>Pushing again takes only the steps that are left.</source>
        <translation>Erneutes Übertragen führt nur die übrigen Schritte aus.</translation>
    </message>
    <message>
        <source>%1 lists no signer. Write one a line: an address, and then their SSH public key.</source>
        <translation>%1 nennt keinen Unterzeichner. Schreiben Sie einen je Zeile: eine Adresse und dann den öffentlichen SSH-Schlüssel.</translation>
    </message>
    <message>
        <source>Its statement is of another kind, or from a newer Meshwright. Upgrade.</source>
        <translation>Seine Erklärung ist von anderer Art oder aus einem neueren Meshwright. Aktualisieren Sie.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>%1 on the server “%2”, at %3 UTC: %4</source>
        <translation>%1 auf dem Server „%2“, am %3 UTC: %4</translation>
    </message>
    <message>
        <source>The bundle is not signed: it has no %1.</source>
        <translation>Das Paket ist nicht signiert: Es hat kein %1.</translation>
    </message>
    <message>
        <source>The signature does not fit %1. One of the two was changed.</source>
        <translation>Die Signatur passt nicht zu %1. Eines von beiden wurde geändert.</translation>
    </message>
    <message>
        <source>It is signed with the key %1, which is not among your allowed signers, or not allowed for this. Ask the owner for their public key, by another way than the bundle came.</source>
        <translation>Es ist mit dem Schlüssel %1 signiert, der nicht zu Ihren erlaubten Unterzeichnern gehört oder hierfür nicht erlaubt ist. Bitten Sie die Verantwortlichen um ihren öffentlichen Schlüssel, auf anderem Weg als das Paket kam.</translation>
    </message>
    <message>
        <source>%1 was changed.</source>
        <translation>%1 wurde geändert.</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>%1 wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is a link, or leads out of its folder. Do not unpack this archive.</source>
        <translation>%1 ist ein Link oder führt aus seinem Ordner hinaus. Entpacken Sie dieses Archiv nicht.</translation>
    </message>
    <message>
        <source>Verified: %1 has signed %2 %3.</source>
        <translation>Bestätigt: %1 hat %2 %3 signiert.</translation>
    </message>
    <message>
        <source>Not verified. Do not rely on anything in this bundle.</source>
        <translation>Nicht bestätigt. Verlassen Sie sich auf nichts in diesem Paket.</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>%1; approvals and waivers: %2</source>
        <translation>%1; Zustimmungen und Ausnahmen: %2</translation>
    </message>
    <message>
        <source>No result was shared for this version.</source>
        <translation>Für diese Version wurde kein Ergebnis geteilt.</translation>
    </message>
    <message>
        <source>A bundle that is not verified is not unpacked.</source>
        <translation>Ein nicht bestätigtes Paket wird nicht entpackt.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation>%1 ist nicht leer. Nennen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Offsets</translation>
    </message>
    <message>
        <source>%1 has a comment, which is not taken over: “%2”</source>
        <translation>%1 hat einen Kommentar, der nicht übernommen wird: „%2“</translation>
    </message>
    <message>
        <source>A percentage counts as the fraction that is stored, such as %1 in %2.</source>
        <translation>Ein Prozentwert zählt als der gespeicherte Bruchteil, etwa %1 in %2.</translation>
    </message>
    <message>
        <source>Your own file of allowed signers, or the owner&apos;s public key</source>
        <translation>Ihre eigene Datei erlaubter Unterzeichner, oder der öffentliche Schlüssel der Verantwortlichen</translation>
    </message>
    <message>
        <source>Allowed signers</source>
        <translation>Erlaubte Unterzeichner</translation>
    </message>
    <message>
        <source>The contract&apos;s text</source>
        <translation>Der Text des Vertrags</translation>
    </message>
    <message>
        <source>Unpack…</source>
        <translation>Entpacken…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>The folder to unpack it in</source>
        <translation>Der Ordner, in den entpackt wird</translation>
    </message>
    <message>
        <source>No folder was chosen.</source>
        <translation>Es wurde kein Ordner gewählt.</translation>
    </message>
    <message>
        <source>What the bundle says</source>
        <translation>Was das Paket sagt</translation>
    </message>
    <message>
        <source>%1 %2, as published on %3.</source>
        <translation>%1 %2, wie am %3 veröffentlicht.</translation>
    </message>
    <message>
        <source>Sign a release</source>
        <translation>Ein Release signieren</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Yours; or the path of another</source>
        <translation>Ihrer; oder der Pfad eines anderen</translation>
    </message>
    <message>
        <source>Sign and save</source>
        <translation>Signieren und speichern</translation>
    </message>
    <message>
        <source>Open a signed release</source>
        <translation>Ein signiertes Release öffnen</translation>
    </message>
    <message>
        <source>Bundles (*.zip);;All files (*)</source>
        <translation>Pakete (*.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Check or push to a schema registry…</source>
        <translation>Mit einer Schema-Registry abgleichen oder übertragen…</translation>
    </message>
    <message>
        <source>Import from a schema registry…</source>
        <translation>Aus einer Schema-Registry importieren…</translation>
    </message>
    <message>
        <source>Kafka consumer groups…</source>
        <translation>Kafka-Consumer-Gruppen…</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Maskierung…</translation>
    </message>
    <message>
        <source>Sign a release…</source>
        <translation>Ein Release signieren…</translation>
    </message>
    <message>
        <source>Kafka consumer groups</source>
        <translation>Kafka-Consumer-Gruppen</translation>
    </message>
    <message>
        <source>List the groups</source>
        <translation>Gruppen auflisten</translation>
    </message>
    <message>
        <source>Connection…</source>
        <translation>Verbindung…</translation>
    </message>
    <message>
        <source>No contract here has a server of type kafka. Add one under Servers.</source>
        <translation>Kein Vertrag hier hat einen Server vom Typ kafka. Ergänzen Sie einen unter Server.</translation>
    </message>
    <message>
        <source>A group that reads a topic is a consumer, declared or not. With a subscription, a breaking change needs its consent.</source>
        <translation>Eine Gruppe, die ein Topic liest, ist ein Abnehmer, erklärt oder nicht. Mit einem Abo braucht eine brechende Änderung ihre Zustimmung.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>Members now</source>
        <translation>Mitglieder jetzt</translation>
    </message>
    <message>
        <source>The domain that answers for the ticked groups</source>
        <translation>Die Domäne, die für die angehakten Gruppen antwortet</translation>
    </message>
    <message>
        <source>Add the subscriptions</source>
        <translation>Abos hinzufügen</translation>
    </message>
    <message>
        <source>Groups: %1. Without a subscription: %2.</source>
        <translation>Gruppen: %1. Ohne Abo: %2.</translation>
    </message>
    <message>
        <source>Allow and run</source>
        <translation>Erlauben und ausführen</translation>
    </message>
    <message>
        <source>What a reader gets</source>
        <translation>Was ein Leser erhält</translation>
    </message>
    <message>
        <source>%1 (masked)</source>
        <translation>%1 (maskiert)</translation>
    </message>
    <message>
        <source>Masked rows</source>
        <translation>Maskierte Zeilen</translation>
    </message>
    <message>
        <source>Mask for the class %1</source>
        <translation>Maske für die Klasse %1</translation>
    </message>
    <message>
        <source>The first rows of the local data, through the view for DuckDB. The hashes use a key made for this preview.</source>
        <translation>Die ersten Zeilen der lokalen Daten, durch die Sicht für DuckDB. Die Hashes verwenden einen Schlüssel nur für diese Vorschau.</translation>
    </message>
    <message>
        <source>There are no rows to show. %1</source>
        <translation>Es gibt keine Zeilen zu zeigen. %1</translation>
    </message>
    <message numerus="yes">
        <source>Masked or removed: %n field(s).</source>
        <translation>
            <numerusform>Maskiert oder entfernt: %n Feld.</numerusform>
            <numerusform>Maskiert oder entfernt: %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>Maskierung</translation>
    </message>
    <message>
        <source>Rows of</source>
        <translation>Zeilen von</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>Registry</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Login…</source>
        <translation>Anmeldung…</translation>
    </message>
    <message>
        <source>Enter the address of a Confluent-compatible registry or of Apicurio 3, and connect.</source>
        <translation>Geben Sie die Adresse einer Confluent-kompatiblen Registry oder von Apicurio 3 ein, und verbinden Sie sich.</translation>
    </message>
    <message>
        <source>The registry matches the contract.</source>
        <translation>Die Registry entspricht dem Vertrag.</translation>
    </message>
    <message>
        <source>The registry does not match the contract.</source>
        <translation>Die Registry entspricht nicht dem Vertrag.</translation>
    </message>
    <message>
        <source>“%1” is the subject %2.</source>
        <translation>„%1“ ist das Subject %2.</translation>
    </message>
    <message>
        <source>It cannot be pushed. %1</source>
        <translation>Es lässt sich nicht übertragen. %1</translation>
    </message>
    <message>
        <source>Push will do this: %1</source>
        <translation>Übertragen wird dies tun: %1</translation>
    </message>
    <message>
        <source>Search the subjects</source>
        <translation>Subjects durchsuchen</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Subjects</translation>
    </message>
    <message>
        <source>Pushing to the registry</source>
        <translation>Übertragung an die Registry</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Übertragen</translation>
    </message>
    <message>
        <source>Import from a schema registry</source>
        <translation>Aus einer Schema-Registry importieren</translation>
    </message>
    <message>
        <source>Subjects: %1. Choose one.</source>
        <translation>Subjects: %1. Wählen Sie eines.</translation>
    </message>
    <message>
        <source>Connect and read the subject</source>
        <translation>Verbinden und das Subject lesen</translation>
    </message>
    <message>
        <source>The subject</source>
        <translation>Das Subject</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Mein Zertifikat</translation>
    </message>
    <message>
        <source>Optional: a PEM file with certificate and key</source>
        <translation>Optional: eine PEM-Datei mit Zertifikat und Schlüssel</translation>
    </message>
    <message>
        <source>Login for the registry…</source>
        <translation>Anmeldung für die Registry…</translation>
    </message>
    <message>
        <source>Connected. Subjects: %1.</source>
        <translation>Verbunden. Subjects: %1.</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>Nachrichten</translation>
    </message>
    <message>
        <source>10,000 messages; in a span of time, 1,000,000</source>
        <translation>10.000 Nachrichten; in einer Zeitspanne 1.000.000</translation>
    </message>
    <message>
        <source>Any time; or a span such as 2h</source>
        <translation>Jederzeit; oder eine Spanne wie 2h</translation>
    </message>
    <message>
        <source>Of a topic, read the last</source>
        <translation>Von einem Topic lesen: die letzten</translation>
    </message>
    <message>
        <source>and only those within</source>
        <translation>und nur die innerhalb von</translation>
    </message>
    <message>
        <source>Disk limit for a bucket or topic</source>
        <translation>Plattenlimit für Bucket oder Topic</translation>
    </message>
    <message>
        <source>“%1” is no span of time. Write a number and a unit, such as 2h.</source>
        <translation>„%1“ ist keine Zeitspanne. Schreiben Sie eine Zahl und eine Einheit, etwa 2h.</translation>
    </message>
    <message>
        <source>This shallow clone does not show how the version was published. Fetch the history with git fetch --unshallow (in GitHub Actions, fetch-depth: 0).</source>
        <translation>Dieser flache Klon zeigt nicht, wie die Version veröffentlicht wurde. Holen Sie den Verlauf mit git fetch --unshallow (in GitHub Actions: fetch-depth: 0).</translation>
    </message>
    <message>
        <source>Where CI gets Meshwright: OWNER/NAME or address of its source, or of a .tar.gz</source>
        <translation>Woher die CI Meshwright bekommt: BESITZER/NAME oder Adresse des Quelltexts oder eines .tar.gz</translation>
    </message>
    <message>
        <source>The tag or commit of that source, or the SHA-256 of that package</source>
        <translation>Tag oder Commit dieses Quelltexts oder die SHA-256 dieses Pakets</translation>
    </message>
    <message>
        <source>This branch has never had the contracts, so there is nothing to check.</source>
        <translation>Dieser Branch hatte die Verträge nie, also gibt es nichts zu prüfen.</translation>
    </message>
    <message>
        <source>In CI, keep one comment with the verdict on the pull request up to date</source>
        <translation>In der CI einen Kommentar mit dem Urteil am Pull Request aktuell halten</translation>
    </message>
    <message>
        <source>Azure Repos reads no CODEOWNERS. Add required reviewers for the domains&apos; folders to the base branch&apos;s policies.</source>
        <translation>Azure Repos liest keine CODEOWNERS. Tragen Sie in den Richtlinien des Basis-Branchs erforderliche Prüfer für die Ordner der Domänen ein.</translation>
    </message>
    <message>
        <source>%1 reads only %2. Move the rules of %3 there, if they are meant to hold.</source>
        <translation>%1 liest nur %2. Verschieben Sie die Regeln aus %3 dorthin, wenn sie gelten sollen.</translation>
    </message>
    <message>
        <source>Files such as %1 now have other owners than before. A line of yours in %2 keeps its say if you move it below Meshwright&apos;s block.</source>
        <translation>Dateien wie %1 haben jetzt andere Besitzer als zuvor. Eine Ihrer Zeilen in %2 gilt weiter, wenn Sie sie unter den Block von Meshwright verschieben.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, and was left as it is. Save it as UTF-8, and try again.</source>
        <translation>%1 ist nicht in UTF-8 und blieb unverändert. Speichern Sie die Datei als UTF-8 und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Meshwright&apos;s block in %1 has no end, so the file was left as it is. Put the line “%2” after the block.</source>
        <translation>Der Block von Meshwright in %1 hat kein Ende, daher blieb die Datei unverändert. Setzen Sie die Zeile „%2“ hinter den Block.</translation>
    </message>
    <message>
        <source>The report is too long for a comment, and ends here. The job has all of it.</source>
        <translation>Der Bericht ist zu lang für einen Kommentar und endet hier. Der Job enthält ihn ganz.</translation>
    </message>
    <message>
        <source>Contracts in %1</source>
        <translation>Verträge in %1</translation>
    </message>
    <message>
        <source>This job runs for no pull request, so there is no comment.</source>
        <translation>Dieser Job läuft für keinen Pull Request, daher gibt es keinen Kommentar.</translation>
    </message>
    <message>
        <source>Commented on the pull request.</source>
        <translation>Der Pull Request wurde kommentiert.</translation>
    </message>
    <message>
        <source>The comment on the pull request is up to date.</source>
        <translation>Der Kommentar am Pull Request ist aktuell.</translation>
    </message>
    <message>
        <source>The comment is not up to date, which leaves the verdict as it is. %1</source>
        <translation>Der Kommentar ist nicht aktuell; am Urteil ändert das nichts. %1</translation>
    </message>
    <message>
        <source>%1 points to another address than the one that CI names, and the token is not sent there. Have the server&apos;s public address corrected.</source>
        <translation>%1 verweist auf eine andere Adresse als die, welche die CI nennt, und das Token wird nicht dorthin gesendet. Lassen Sie die öffentliche Adresse des Servers korrigieren.</translation>
    </message>
    <message>
        <source>The token has reached %1&apos;s rate limit. Run the job again later.</source>
        <translation>Das Token hat das Anfragelimit von %1 erreicht. Starten Sie den Job später erneut.</translation>
    </message>
    <message>
        <source>%1 did not answer with a list. Check whether a proxy stands in front of it.</source>
        <translation>%1 hat nicht mit einer Liste geantwortet. Prüfen Sie, ob ein Proxy davor steht.</translation>
    </message>
    <message>
        <source>The list of comments has more than %1 pages. Open a new pull request.</source>
        <translation>Die Liste der Kommentare hat mehr als %1 Seiten. Öffnen Sie einen neuen Pull Request.</translation>
    </message>
    <message>
        <source>%1 does not accept the token (%2). Set MESHWRIGHT_COMMENT_TOKEN to a valid one.</source>
        <translation>%1 nimmt das Token nicht an (%2). Setzen Sie MESHWRIGHT_COMMENT_TOKEN auf ein gültiges.</translation>
    </message>
    <message>
        <source>The token may not comment on this pull request (%1). That is usual for one from a fork; otherwise give the token the right to write comments.</source>
        <translation>Das Token darf diesen Pull Request nicht kommentieren (%1). Bei einem aus einem Fork ist das üblich; geben Sie dem Token sonst das Recht, Kommentare zu schreiben.</translation>
    </message>
    <message>
        <source>The call to %1 failed (%2). Run the job again later.</source>
        <translation>Der Aufruf von %1 ist fehlgeschlagen (%2). Starten Sie den Job später erneut.</translation>
    </message>
    <message>
        <source>A comment can be written only from a job of GitHub Actions, GitLab CI or Gitea Actions.</source>
        <translation>Ein Kommentar kann nur aus einem Job von GitHub Actions, GitLab CI oder Gitea Actions geschrieben werden.</translation>
    </message>
    <message>
        <source>The variable %1 is missing, or is not what CI sets. Pass it on to the job unchanged.</source>
        <translation>Die Variable %1 fehlt oder ist nicht das, was die CI setzt. Reichen Sie sie unverändert an den Job weiter.</translation>
    </message>
    <message>
        <source>The job has no token for it. Set MESHWRIGHT_COMMENT_TOKEN to one that may comment.</source>
        <translation>Der Job hat kein Token dafür. Setzen Sie MESHWRIGHT_COMMENT_TOKEN auf eines, das kommentieren darf.</translation>
    </message>
    <message>
        <source>%1 leads out of the repository, and was left as it is. Replace the link.</source>
        <translation>%1 führt aus dem Repository hinaus und blieb unverändert. Ersetzen Sie den Link.</translation>
    </message>
    <message>
        <source>Git takes its hooks from %1, which other repositories may share, so nothing was written there. Call %2 from the pre-push hook in that folder, or let this repository use its own hooks: git config core.hooksPath %3</source>
        <translation>Git nimmt seine Hooks aus %1, das andere Repositorys mitbenutzen können; daher wurde dort nichts geschrieben. Rufen Sie %2 aus dem pre-push-Hook in diesem Ordner auf, oder lassen Sie dieses Repository eigene Hooks verwenden: git config core.hooksPath %3</translation>
    </message>
    <message>
        <source>Give Meshwright&apos;s source as OWNER/NAME, or as an https address without a user, a password or a query.</source>
        <translation>Geben Sie den Quelltext von Meshwright als BESITZER/NAME an oder als https-Adresse ohne Benutzer, Passwort und Abfrage.</translation>
    </message>
    <message>
        <source>A package must be pinned to its SHA-256 checksum, which has 64 hexadecimal digits.</source>
        <translation>Ein Paket muss auf seine SHA-256-Prüfsumme festgelegt werden, die 64 Hexadezimalziffern hat.</translation>
    </message>
    <message>
        <source>Pin Meshwright&apos;s source to the name of a tag or branch, or to a whole commit id.</source>
        <translation>Legen Sie den Quelltext von Meshwright auf den Namen eines Tags oder Branchs oder auf eine ganze Commit-ID fest.</translation>
    </message>
    <message>
        <source>%1 is not checked out. Add it to the sparse checkout, and try again.</source>
        <translation>%1 ist nicht ausgecheckt. Nehmen Sie es in den Sparse-Checkout auf und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A workflow cannot name “%1”, since CI takes a $ for a variable. Rename it.</source>
        <translation>Ein Workflow kann „%1“ nicht nennen, da die CI ein $ für eine Variable hält. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>%1 is there already, and does not run “%2”. Rename that file, and try again.</source>
        <translation>%1 ist schon vorhanden und führt „%2“ nicht aus. Benennen Sie diese Datei um und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 was left as it is. To have it written anew, delete it first.</source>
        <translation>%1 blieb unverändert. Soll die Datei neu geschrieben werden, löschen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The job is in the stage “test”. If an included file lists other stages, choose one.</source>
        <translation>Der Job liegt in der Stufe „test“. Falls eine eingebundene Datei andere Stufen aufführt, wählen Sie eine davon.</translation>
    </message>
    <message>
        <source>The rules under “workflow” in %1 do not name merge requests. Unless they let those pipelines run, nothing is checked.</source>
        <translation>Die Regeln unter „workflow“ in %1 nennen keine Merge Requests. Wenn sie diese Pipelines nicht laufen lassen, wird nichts geprüft.</translation>
    </message>
    <message>
        <source>No other job in %1 runs for merge requests, and GitLab judges one by its own pipeline alone. Give the jobs that must pass the same rule as the new one.</source>
        <translation>Kein anderer Job in %1 läuft für Merge Requests, und GitLab beurteilt einen solchen allein nach dessen Pipeline. Geben Sie den Jobs, die bestehen müssen, dieselbe Regel wie dem neuen.</translation>
    </message>
    <message>
        <source>%1 has a job “%2” that does not run “%3”. Rename that job, and try again.</source>
        <translation>%1 hat einen Job „%2“, der „%3“ nicht ausführt. Benennen Sie diesen Job um und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The job “%1” in %2 was left as it is. To have it written anew, delete it first.</source>
        <translation>Der Job „%1“ in %2 blieb unverändert. Soll er neu geschrieben werden, löschen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>No job could be added at the end of %1, which was left as it is. The job is in %2: copy it over, or name that file under “include”.</source>
        <translation>Am Ende von %1 ließ sich kein Job anfügen; die Datei blieb unverändert. Der Job steht in %2: Kopieren Sie ihn hinüber oder nennen Sie diese Datei unter „include“.</translation>
    </message>
    <message>
        <source>Unless the runner has Meshwright, set the CI variable MESHWRIGHT_REPOSITORY to your copy of its source. Pull requests from forks need that written into the workflow.</source>
        <translation>Falls der Runner Meshwright nicht hat, setzen Sie die CI-Variable MESHWRIGHT_REPOSITORY auf Ihre Kopie des Quelltexts. Für Pull Requests aus Forks muss das im Workflow selbst stehen.</translation>
    </message>
    <message>
        <source>Make a pipeline of %1. Its first lines say what else it needs.</source>
        <translation>Machen Sie aus %1 eine Pipeline. Die ersten Zeilen sagen, was sie sonst braucht.</translation>
    </message>
    <message>
        <source>Add a pipeline schedule, and the variable MESHWRIGHT_PUSH_TOKEN.</source>
        <translation>Legen Sie einen Pipeline-Zeitplan und die Variable MESHWRIGHT_PUSH_TOKEN an.</translation>
    </message>
    <message>
        <source>a mistake in %1</source>
        <translation>einem Fehler in %1</translation>
    </message>
    <message>
        <source>%1, which does not exist</source>
        <translation>%1, das es nicht gibt</translation>
    </message>
    <message>
        <source>No contract describes the sources of these, so only their own classes count: %1.</source>
        <translation>Kein Vertrag beschreibt die Quellen dieser Spalten, daher zählen nur ihre eigenen Klassen: %1.</translation>
    </message>
    <message>
        <source>These cannot be read, so whatever may come from there has an unknown class: %1.</source>
        <translation>Folgendes ist nicht lesbar, daher hat alles, was von dort kommen kann, eine unbekannte Klasse: %1.</translation>
    </message>
    <message>
        <source>%1 and %2 are one column of the data, which is to be masked. Describe it only once.</source>
        <translation>%1 und %2 sind eine einzige Spalte der Daten, die maskiert werden soll. Beschreiben Sie sie nur einmal.</translation>
    </message>
    <message>
        <source>The table %1 is tagged as personal, but all its columns are shown. Tag those that are personal.</source>
        <translation>Die Tabelle %1 ist als personenbezogen markiert, aber alle ihre Spalten werden gezeigt. Markieren Sie die personenbezogenen.</translation>
    </message>
    <message>
        <source>The script replaces the views, and their readers lose their rights. Grant those after each run.</source>
        <translation>Das Skript ersetzt die Views, und ihre Leser verlieren ihre Rechte. Erteilen Sie diese nach jedem Lauf.</translation>
    </message>
    <message>
        <source>The server&apos;s SSH key is not one that you have accepted. Compare its fingerprint with the one that its owners publish, and accept it only if they are the same.</source>
        <translation>Den SSH-Schlüssel des Servers haben Sie nicht akzeptiert. Vergleichen Sie seinen Fingerabdruck mit dem, den die Betreiber veröffentlichen, und akzeptieren Sie ihn nur, wenn beide gleich sind.</translation>
    </message>
    <message>
        <source>A part of the data has it as %1, unlike %2.</source>
        <translation>Ein Teil der Daten hat sie als %1, anders als %2.</translation>
    </message>
    <message>
        <source>Only the last messages of the topic were read, which does not settle this. Read more.</source>
        <translation>Nur die letzten Nachrichten des Topics wurden gelesen; das entscheidet dies nicht. Lesen Sie mehr.</translation>
    </message>
    <message>
        <source>have the same key twice, of which readers take different values</source>
        <translation>denselben Schlüssel zweimal haben, von dem Leser verschiedene Werte nehmen</translation>
    </message>
    <message>
        <source>seem to be in a registry&apos;s wire format; give the server its schemaRegistryUrl, and no schemaFile</source>
        <translation>im Wire-Format einer Registry zu sein scheinen; geben Sie dem Server seine schemaRegistryUrl und kein schemaFile</translation>
    </message>
    <message>
        <source>%1 is not published: %2 does not have it, or only as a draft or retired. Publish it first, or get updates.</source>
        <translation>%1 ist nicht veröffentlicht: %2 hat den Vertrag nicht oder nur als Entwurf oder stillgelegt. Veröffentlichen Sie ihn zuerst oder holen Sie Neuigkeiten.</translation>
    </message>
    <message>
        <source>Fields or the symbols of an enum are in another order, which changes the bytes of a message.</source>
        <translation>Felder oder die Symbole eines Enums stehen in anderer Reihenfolge, was die Bytes einer Nachricht ändert.</translation>
    </message>
    <message>
        <source>%1 allows only ASCII letters, digits and underscores in names. Give these a physicalName: %2.</source>
        <translation>%1 erlaubt in Namen nur ASCII-Buchstaben, Ziffern und Unterstriche. Geben Sie diesen einen physicalName: %2.</translation>
    </message>
    <message>
        <source>The contract&apos;s schema is the older version %1, and a registry takes no schema twice. Change a description in the table, or delete the later versions there.</source>
        <translation>Das Schema des Vertrags ist die ältere Version %1, und eine Registry nimmt kein Schema zweimal an. Ändern Sie eine Beschreibung in der Tabelle oder löschen Sie dort die späteren Versionen.</translation>
    </message>
    <message>
        <source>Not compared, since no contract can say it. %1</source>
        <translation>Nicht verglichen, da kein Vertrag es ausdrücken kann. %1</translation>
    </message>
    <message>
        <source>That version lacks what only the registered one says. %1</source>
        <translation>Dieser Version fehlt, was nur die registrierte sagt. %1</translation>
    </message>
    <message>
        <source>“meshwright rules” lists every rule with its severity.</source>
        <translation>„meshwright rules“ listet jede Regel mit ihrem Schweregrad auf.</translation>
    </message>
    <message>
        <source>%1 has a mistake, so what it names may not have been searched.</source>
        <translation>%1 hat einen Fehler, daher wurde womöglich nicht durchsucht, was dort genannt ist.</translation>
    </message>
    <message>
        <source>Save also writes this choice into the repository&apos;s settings, for every contract.</source>
        <translation>Speichern schreibt diese Wahl auch in die Einstellungen des Repositorys, für jeden Vertrag.</translation>
    </message>
    <message>
        <source>Check every pull request</source>
        <translation>Jeden Pull Request prüfen</translation>
    </message>
    <message>
        <source>Check the data every night, and share the results</source>
        <translation>Die Daten jede Nacht prüfen und die Ergebnisse teilen</translation>
    </message>
    <message>
        <source>OWNER/NAME of your copy, or the address of a package</source>
        <translation>BESITZER/NAME Ihrer Kopie oder die Adresse eines Pakets</translation>
    </message>
    <message>
        <source>A tag or commit, or the package&apos;s SHA-256</source>
        <translation>Ein Tag oder Commit oder die SHA-256 des Pakets</translation>
    </message>
    <message>
        <source>Git host</source>
        <translation>Git-Host</translation>
    </message>
    <message>
        <source>CI gets Meshwright from</source>
        <translation>CI holt Meshwright von</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>Festgelegt auf</translation>
    </message>
    <message>
        <source>Set up CI</source>
        <translation>CI einrichten</translation>
    </message>
    <message>
        <source>Your Git host then holds every change to the verdict that Review shows. What is in your files stays. The new ones take effect once they are committed and pushed.</source>
        <translation>Ihr Git-Host misst dann jede Änderung an dem Urteil, das die Prüfung zeigt. Was in Ihren Dateien steht, bleibt. Die neuen wirken, sobald sie committet und gepusht sind.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Choose at least one thing to set up.</source>
        <translation>Wählen Sie mindestens eine Sache zum Einrichten.</translation>
    </message>
    <message>
        <source>Of SQL, dbt and masking; one of: %1; for masking also bigquery. For OpenLineage: runs. For Great Expectations: 0.18</source>
        <translation>Für SQL, dbt und masking; eines von: %1; für masking auch bigquery. Für OpenLineage: runs. Für Great Expectations: 0.18</translation>
    </message>
    <message>
        <source>Neither use nor keep what earlier runs have learnt from the files</source>
        <translation>Weder nutzen noch speichern, was frühere Läufe aus den Dateien gelernt haben</translation>
    </message>
    <message>
        <source>It is not checked out in full. %1</source>
        <translation>Der Ordner ist nicht vollständig ausgecheckt. %1</translation>
    </message>
    <message>
        <source>In the repository %1:</source>
        <translation>Im Repository %1:</translation>
    </message>
    <message>
        <source>%1 was written for %2, and was left as it is. Delete it, and try again.</source>
        <translation>%1 wurde für %2 geschrieben und blieb unverändert. Löschen Sie die Datei und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>This subscription shares text with the one to %1 through an anchor, so the file was not edited. Write that text out, and migrate again.</source>
        <translation>Dieses Abonnement teilt über einen Anker Text mit dem für %1, daher wurde die Datei nicht bearbeitet. Schreiben Sie diesen Text aus und migrieren Sie erneut.</translation>
    </message>
</context>
<context>
    <name>mw::ui::AnswerPanel</name>
    <message>
        <source>Back to the whole answer</source>
        <translation>Zurück zur ganzen Antwort</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>Abonnieren…</translation>
    </message>
    <message>
        <source>Export for an audit…</source>
        <translation>Für ein Audit exportieren…</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>If it changes</source>
        <translation>Wenn es sich ändert</translation>
    </message>
    <message>
        <source>If it is removed</source>
        <translation>Wenn es entfernt wird</translation>
    </message>
    <message>
        <source>If its type becomes</source>
        <translation>Mit dem neuen Typ</translation>
    </message>
    <message>
        <source>If it is late by</source>
        <translation>Bei Verspätung um</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Hours late</source>
        <translation>Stunden Verspätung</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Von hier aus weiter</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Datei zeigen</translation>
    </message>
</context>
<context>
    <name>mw::ui::AssetPage</name>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>None is stated.</source>
        <translation>Keine Angabe.</translation>
    </message>
    <message>
        <source>Permitted use</source>
        <translation>Erlaubte Nutzung</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Back to the catalog</source>
        <translation>Zurück zum Katalog</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>Abonnieren…</translation>
    </message>
    <message>
        <source>Quality rules</source>
        <translation>Qualitätsregeln</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>Nothing is declared.</source>
        <translation>Nichts ist deklariert.</translation>
    </message>
    <message>
        <source>Publishes</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Owner and escalation</source>
        <translation>Zuständigkeit und Eskalation</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Go to the checks</source>
        <translation>Zu den Prüfungen</translation>
    </message>
    <message>
        <source>Governance score</source>
        <translation>Governance-Wert</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 von 100</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Also published: %1</source>
        <translation>Auch veröffentlicht: %1</translation>
    </message>
    <message>
        <source>Where the data is</source>
        <translation>Wo die Daten liegen</translation>
    </message>
    <message>
        <source>The contract does not say.</source>
        <translation>Der Vertrag sagt es nicht.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Mitteilung</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Zusagen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Datei zeigen</translation>
    </message>
    <message>
        <source>%1, which is not in the mesh</source>
        <translation>%1, das nicht im Mesh ist</translation>
    </message>
    <message>
        <source>A source has failed. %1</source>
        <translation>Eine Quelle ist fehlerhaft. %1</translation>
    </message>
    <message>
        <source>Its owners have shared no result.</source>
        <translation>Seine Verantwortlichen haben kein Ergebnis geteilt.</translation>
    </message>
</context>
<context>
    <name>mw::ui::AttentionHead</name>
    <message>
        <source>Nothing is due to be removed. What you deprecate appears here with its date.</source>
        <translation>Nichts steht zum Entfernen an. Was Sie abkündigen, erscheint hier mit Datum.</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Ø Punkte</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The domains that need attention most</source>
        <translation>Die Domänen, die am meisten Aufmerksamkeit brauchen</translation>
    </message>
    <message>
        <source>Needs attention first</source>
        <translation>Braucht zuerst Aufmerksamkeit</translation>
    </message>
    <message>
        <source>Coming sunsets</source>
        <translation>Kommende Enddaten</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Alle Domänen</translation>
    </message>
    <message>
        <source>%1, as far as they match</source>
        <translation>%1, soweit sie passen</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>due</source>
        <translation>fällig</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
</context>
<context>
    <name>mw::ui::Banner</name>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
</context>
<context>
    <name>mw::ui::Binding</name>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
</context>
<context>
    <name>mw::ui::BranchBar</name>
    <message>
        <source>New branch…</source>
        <translation>Neuer Branch…</translation>
    </message>
    <message>
        <source>Switch branch…</source>
        <translation>Branch wechseln…</translation>
    </message>
    <message>
        <source>Bring in the base branch&apos;s changes</source>
        <translation>Änderungen des Basis-Branches übernehmen</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Pull Request öffnen</translation>
    </message>
    <message>
        <source>Discard unpublished edits…</source>
        <translation>Unveröffentlichte Änderungen verwerfen…</translation>
    </message>
    <message>
        <source>Git cannot read this folder</source>
        <translation>Git kann diesen Ordner nicht lesen</translation>
    </message>
    <message>
        <source>Not in Git</source>
        <translation>Nicht in Git</translation>
    </message>
    <message>
        <source>No branch (at %1)</source>
        <translation>Kein Branch (bei %1)</translation>
    </message>
    <message>
        <source>Branch: %1</source>
        <translation>Branch: %1</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>Neuer Branch</translation>
    </message>
    <message>
        <source>Name of the branch</source>
        <translation>Name des Branches</translation>
    </message>
    <message>
        <source>add-discount-code</source>
        <translation>rabattcode-ergaenzen</translation>
    </message>
    <message>
        <source>A branch holds one change until it is merged. Your edits come along.</source>
        <translation>Ein Branch hält eine Änderung, bis sie zusammengeführt ist. Ihre Änderungen kommen mit.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>Creating the branch</source>
        <translation>Branch wird angelegt</translation>
    </message>
    <message>
        <source>Save your edits and switch?</source>
        <translation>Änderungen speichern und wechseln?</translation>
    </message>
    <message>
        <source>Edits that are not published come along to the other branch.</source>
        <translation>Unveröffentlichte Änderungen kommen mit auf den anderen Branch.</translation>
    </message>
    <message>
        <source>Save and switch</source>
        <translation>Speichern und wechseln</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Wird gewechselt</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Nichts wurde zusammengeführt.</translation>
    </message>
    <message>
        <source>Looking for edits</source>
        <translation>Änderungen werden gesucht</translation>
    </message>
    <message>
        <source>There are no unpublished edits.</source>
        <translation>Es gibt keine unveröffentlichten Änderungen.</translation>
    </message>
    <message>
        <source>Discard unpublished edits</source>
        <translation>Unveröffentlichte Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Wird verworfen</translation>
    </message>
    <message>
        <source>Discarded. Copies are in %1.</source>
        <translation>Verworfen. Kopien liegen in %1.</translation>
    </message>
    <message>
        <source>Your edits to these files cannot come along, as %1 changes them too.</source>
        <translation>Ihre Änderungen an diesen Dateien können nicht mitkommen, weil %1 sie ebenfalls ändert.</translation>
    </message>
    <message>
        <source>Publish them first, or discard them. Copies are kept outside the repository.</source>
        <translation>Veröffentlichen Sie sie zuerst oder verwerfen Sie sie. Kopien bleiben außerhalb des Repositorys erhalten.</translation>
    </message>
    <message>
        <source>Discard and switch</source>
        <translation>Verwerfen und wechseln</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Neuigkeiten holen</translation>
    </message>
    <message>
        <source>Only look for updates</source>
        <translation>Nur nach Neuigkeiten sehen</translation>
    </message>
    <message>
        <source>The server&apos;s address…</source>
        <translation>Adresse des Servers…</translation>
    </message>
    <message>
        <source>To review and publish, choose this folder under File, New repository.</source>
        <translation>Zum Prüfen und Veröffentlichen wählen Sie diesen Ordner unter Datei, Neues Repository.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n update(s)</source>
        <translation>
            <numerusform>%n Neuigkeit holen</numerusform>
            <numerusform>%n Neuigkeiten holen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unpublished change(s)</source>
        <translation>
            <numerusform>%n unveröffentlichte Änderung</numerusform>
            <numerusform>%n unveröffentlichte Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all published</source>
        <translation>Nicht alles veröffentlicht</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>Nur auf diesem Computer</translation>
    </message>
    <message>
        <source>All published</source>
        <translation>Alles veröffentlicht</translation>
    </message>
    <message>
        <source>Looking for updates</source>
        <translation>Suche nach Neuigkeiten</translation>
    </message>
    <message>
        <source>Looked for updates. Your files are as they were.</source>
        <translation>Nach Neuigkeiten gesehen. Ihre Dateien sind unverändert.</translation>
    </message>
    <message>
        <source>You are up to date.</source>
        <translation>Sie sind auf dem neuesten Stand.</translation>
    </message>
    <message>
        <source>The ticked files go back to what was last published. Copies are kept outside the repository.</source>
        <translation>Die angehakten Dateien kehren zum zuletzt veröffentlichten Stand zurück. Kopien bleiben außerhalb des Repositorys.</translation>
    </message>
    <message>
        <source>Getting updates</source>
        <translation>Neuigkeiten werden geholt</translation>
    </message>
</context>
<context>
    <name>mw::ui::CatalogModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Direct consumers</source>
        <translation>Direkte Abnehmer</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>passt</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>teils</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>ungelesen</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>abgewichen</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Dieses</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Source failed</source>
        <translation>Quelle fehlerhaft</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
</context>
<context>
    <name>mw::ui::CatalogPage</name>
    <message>
        <source>No contracts yet</source>
        <translation>Noch keine Verträge</translation>
    </message>
    <message>
        <source>New contract…</source>
        <translation>Neuer Vertrag…</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>Repository wird gelesen…</translation>
    </message>
    <message>
        <source>Contracts and products are found by their content, whatever their files are called.</source>
        <translation>Verträge und Produkte werden am Inhalt erkannt, gleich wie ihre Dateien heißen.</translation>
    </message>
    <message>
        <source>Search names, columns, owners…</source>
        <translation>Namen, Spalten, Teams suchen…</translation>
    </message>
    <message>
        <source>Search the catalog</source>
        <translation>Im Katalog suchen</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Verträge</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Mit Problemen</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Any quality</source>
        <translation>Jede Qualität</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Jedes Schlagwort</translation>
    </message>
    <message>
        <source>Any owner</source>
        <translation>Jedes Team</translation>
    </message>
    <message>
        <source>Contracts and products</source>
        <translation>Verträge und Produkte</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Try fewer words, or another domain.</source>
        <translation>Versuchen Sie weniger Wörter oder eine andere Domäne.</translation>
    </message>
    <message>
        <source>Clear search and filters</source>
        <translation>Suche und Filter löschen</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Alle Domänen</translation>
    </message>
    <message>
        <source>Governance score: %1 of 100</source>
        <translation>Governance-Wert: %1 von 100</translation>
    </message>
    <message>
        <source>A contract says what your data means and what others can rely on. A guide leads you through your first one.</source>
        <translation>Ein Vertrag sagt, was Ihre Daten bedeuten und worauf andere sich verlassen können. Eine Anleitung führt Sie durch den ersten.</translation>
    </message>
    <message>
        <source>Any classification</source>
        <translation>Jede Klasse</translation>
    </message>
    <message>
        <source>Show the totals</source>
        <translation>Summen zeigen</translation>
    </message>
    <message>
        <source>There is code here, and no contract yet</source>
        <translation>Hier gibt es Code und noch keinen Vertrag</translation>
    </message>
    <message>
        <source>Start with the tables that others read. You see each draft before anything is written.</source>
        <translation>Beginnen Sie mit den Tabellen, die andere lesen. Sie sehen jeden Entwurf, bevor etwas geschrieben wird.</translation>
    </message>
    <message>
        <source>Draft contracts from the code…</source>
        <translation>Verträge aus dem Code entwerfen…</translation>
    </message>
    <message>
        <source>Start from nothing…</source>
        <translation>Leer beginnen…</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Neuigkeiten holen</translation>
    </message>
    <message>
        <source>Save as a workbook or CSV…</source>
        <translation>Als Arbeitsmappe oder CSV speichern…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChangeBanner</name>
    <message>
        <source>Your change has no verdict. %1</source>
        <translation>Ihre Änderung hat kein Urteil. %1</translation>
    </message>
    <message>
        <source>Your change: %1. %2</source>
        <translation>Ihre Änderung: %1. %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChangeDetail</name>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Text diff</source>
        <translation>Textvergleich</translation>
    </message>
    <message>
        <source>Elsewhere in the repository</source>
        <translation>Anderswo im Repository</translation>
    </message>
    <message>
        <source>This file has no version to raise. The other tabs show what changed in it.</source>
        <translation>Diese Datei hat keine Version zum Anheben. Die anderen Reiter zeigen, was sich darin geändert hat.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Erfordert %1</translation>
    </message>
    <message>
        <source>%1 compatibility</source>
        <translation>Kompatibilität %1</translation>
    </message>
    <message>
        <source>%1 of notice</source>
        <translation>%1 Vorlauf</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>and %1 more, which the exported report lists</source>
        <translation>und %1 weitere, die der exportierte Bericht auflistet</translation>
    </message>
    <message>
        <source>Nothing in its content: only comments, layout, the version or the file&apos;s place.</source>
        <translation>Nichts am Inhalt: nur Kommentare, Layout, die Version oder der Ort der Datei.</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Wer betroffen ist</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Publish raises it</source>
        <translation>Wird beim Veröffentlichen angehoben</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>and %1 more, which meshwright lint lists</source>
        <translation>und %1 weitere, die meshwright lint auflistet</translation>
    </message>
    <message>
        <source>Lint and policy: no problems.</source>
        <translation>Lint und Richtlinien: keine Probleme.</translation>
    </message>
    <message>
        <source>Quality: %1</source>
        <translation>Qualität: %1</translation>
    </message>
    <message>
        <source>Not seen, and not needed for this change</source>
        <translation>Nicht gesehen und für diese Änderung nicht nötig</translation>
    </message>
    <message>
        <source>Its sample data.</source>
        <translation>Seine Beispieldaten.</translation>
    </message>
    <message>
        <source>Its code, in a way that breaks nobody.</source>
        <translation>Sein Code, ohne dass es jemanden bricht.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CheckDetail</name>
    <message>
        <source>Show failing rows</source>
        <translation>Fehlerhafte Zeilen zeigen</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>The two sides, group by group</source>
        <translation>Beide Seiten, Gruppe für Gruppe</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Copy SQL</source>
        <translation>SQL kopieren</translation>
    </message>
    <message>
        <source>Open in the contract</source>
        <translation>Im Vertrag öffnen</translation>
    </message>
    <message>
        <source>Measure to chart</source>
        <translation>Kennzahl für das Diagramm</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>It runs after these definitions:</source>
        <translation>Es läuft nach diesen Definitionen:</translation>
    </message>
    <message>
        <source>Rows are fetched only when you ask, and are not kept.</source>
        <translation>Zeilen werden nur auf Wunsch geholt und nicht gespeichert.</translation>
    </message>
    <message>
        <source>Fetching rows…</source>
        <translation>Zeilen werden geholt…</translation>
    </message>
    <message>
        <source>No row breaks this now. The data or the contract has changed: run the checks again.</source>
        <translation>Jetzt verletzt keine Zeile dies. Daten oder Vertrag haben sich geändert: Führen Sie die Prüfungen erneut aus.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChecksView</name>
    <message>
        <source>Any result</source>
        <translation>Jedes Ergebnis</translation>
    </message>
    <message>
        <source>Any dimension</source>
        <translation>Jede Dimension</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Jedes Schlagwort</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Results by dimension</source>
        <translation>Ergebnisse nach Dimension</translation>
    </message>
    <message>
        <source>Column, rule or kind</source>
        <translation>Spalte, Regel oder Art</translation>
    </message>
    <message>
        <source>Filter the checks</source>
        <translation>Prüfungen filtern</translation>
    </message>
    <message>
        <source>Run only these</source>
        <translation>Nur diese ausführen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>Konnte nicht laufen</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChoiceEditor</name>
    <message>
        <source>a date column</source>
        <translation>einer Datumsspalte</translation>
    </message>
</context>
<context>
    <name>mw::ui::CodeDialog</name>
    <message>
        <source>Code of %1</source>
        <translation>Code von %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Open in my editor</source>
        <translation>In meinem Editor öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>die Tabelle</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>%1 could not be started. Check the environment variable VISUAL.</source>
        <translation>%1 ließ sich nicht starten. Prüfen Sie die Umgebungsvariable VISUAL.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CodeEdit</name>
    <message>
        <source>Ctrl+Space completes. Escape and then Tab leaves the text.</source>
        <translation>Strg+Leertaste vervollständigt. Escape und dann Tab verlässt den Text.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ColumnReaders</name>
    <message>
        <source>Nobody was seen to read it.</source>
        <translation>Es wurde kein Leser gefunden.</translation>
    </message>
    <message>
        <source>Who reads %1</source>
        <translation>Wer %1 liest</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Abnehmer</translation>
    </message>
</context>
<context>
    <name>mw::ui::CommandPalette</name>
    <message>
        <source>A contract, column, owner, tag or command</source>
        <translation>Vertrag, Spalte, Team, Schlagwort oder Befehl</translation>
    </message>
    <message>
        <source>Search or run a command</source>
        <translation>Suchen oder Befehl ausführen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Nichts passt. Versuchen Sie weniger Wörter.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CompanyFacets</name>
    <message>
        <source>%1: any</source>
        <translation>%1: alle</translation>
    </message>
</context>
<context>
    <name>mw::ui::DataView</name>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Gelesen als: %1</translation>
    </message>
    <message>
        <source>No drift: the contract describes every column.</source>
        <translation>Keine Abweichung: Der Vertrag beschreibt jede Spalte.</translation>
    </message>
    <message>
        <source>More are not listed. Update from source takes in all of them at once.</source>
        <translation>Weitere sind nicht aufgeführt. „Aus Quelle aktualisieren“ übernimmt alle auf einmal.</translation>
    </message>
    <message>
        <source>Done, not yet saved</source>
        <translation>Erledigt, noch nicht gespeichert</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Abweichung</translation>
    </message>
    <message>
        <source>No row was read</source>
        <translation>Keine Zeile gelesen</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>Offsets read: %1</source>
        <translation>Gelesene Offsets: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::DefinitionBar</name>
    <message>
        <source>Table or message</source>
        <translation>Tabelle oder Nachricht</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Definiert in</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Definitionen</translation>
    </message>
    <message>
        <source>Find it by its name</source>
        <translation>Am Namen erkennen</translation>
    </message>
    <message>
        <source>No code in this repository produces it</source>
        <translation>Kein Code in diesem Repository erzeugt es</translation>
    </message>
    <message>
        <source>Choose its code…</source>
        <translation>Code wählen…</translation>
    </message>
    <message>
        <source>%1 defines %2. Click to choose other code.</source>
        <translation>%1 definiert %2. Klicken Sie, um anderen Code zu wählen.</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Der Code wird gelesen</translation>
    </message>
    <message>
        <source>The code of %1</source>
        <translation>Der Code von %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Or type a file, a folder or a pattern</source>
        <translation>Oder eine Datei, einen Ordner oder ein Muster eingeben</translation>
    </message>
    <message>
        <source>Choose the code</source>
        <translation>Den Code wählen</translation>
    </message>
    <message>
        <source>A change of this code that takes away what the contract promises is judged as if the contract had been edited.</source>
        <translation>Eine Änderung dieses Codes, die wegnimmt, was der Vertrag verspricht, wird beurteilt, als wäre der Vertrag geändert worden.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
</context>
<context>
    <name>mw::ui::DetailsPanel</name>
    <message>
        <source>Shared definition…</source>
        <translation>Gemeinsame Definition…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Verknüpfung lösen</translation>
    </message>
    <message>
        <source>Take its values</source>
        <translation>Ihre Werte übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) selected. A change in the grid goes to all of them.</source>
        <translation>
            <numerusform>%n Zeile ausgewählt. Eine Änderung in der Tabelle gilt für alle.</numerusform>
            <numerusform>%n Zeilen ausgewählt. Eine Änderung in der Tabelle gilt für alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Linked to the shared definition %1.</source>
        <translation>Verknüpft mit der gemeinsamen Definition %1.</translation>
    </message>
    <message>
        <source>Choose the shared definition</source>
        <translation>Gemeinsame Definition wählen</translation>
    </message>
    <message>
        <source>Change the shared definition</source>
        <translation>Gemeinsame Definition ändern</translation>
    </message>
</context>
<context>
    <name>mw::ui::DiagramPane</name>
    <message>
        <source>Relationship diagram</source>
        <translation>Beziehungsdiagramm</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Noch keine Tabellen</translation>
    </message>
    <message>
        <source>The diagram shows a contract&apos;s tables and the foreign keys between them.</source>
        <translation>Das Diagramm zeigt die Tabellen eines Vertrags und die Fremdschlüssel dazwischen.</translation>
    </message>
    <message>
        <source>Go to the schema</source>
        <translation>Zum Schema</translation>
    </message>
</context>
<context>
    <name>mw::ui::DiffView</name>
    <message>
        <source>Text diff</source>
        <translation>Textvergleich</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>The text is the same.</source>
        <translation>Der Text ist derselbe.</translation>
    </message>
</context>
<context>
    <name>mw::ui::DomainQuestion</name>
    <message>
        <source>Perhaps %1: %2.</source>
        <translation>Vielleicht %1: %2.</translation>
    </message>
    <message>
        <source>Perhaps %1.</source>
        <translation>Vielleicht %1.</translation>
    </message>
    <message>
        <source>Which domains are yours?</source>
        <translation>Welche Domänen sind Ihre?</translation>
    </message>
    <message>
        <source>Your inbox shows what waits for them.</source>
        <translation>Ihr Eingang zeigt, was auf sie wartet.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>mw::ui::DraftForm</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personenbezogen</translation>
    </message>
    <message>
        <source>Only these values</source>
        <translation>Nur diese Werte</translation>
    </message>
</context>
<context>
    <name>mw::ui::DurationInput</name>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
</context>
<context>
    <name>mw::ui::EditorPage</name>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Keine Datei ist geöffnet</translation>
    </message>
    <message>
        <source>Here you write contracts and products in forms, and see at once who a change would affect.</source>
        <translation>Hier schreiben Sie Verträge und Produkte in Formularen und sehen sofort, wen eine Änderung träfe.</translation>
    </message>
    <message>
        <source>New contract…</source>
        <translation>Neuer Vertrag…</translation>
    </message>
    <message>
        <source>Browse the catalog</source>
        <translation>Katalog durchsehen</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Gespeichert.</translation>
    </message>
    <message>
        <source>New product…</source>
        <translation>Neues Produkt…</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Alles speichern</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Datei schließen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>In dieser Datei suchen</translation>
    </message>
    <message>
        <source>Show as form</source>
        <translation>Als Formular zeigen</translation>
    </message>
    <message>
        <source>Show as YAML</source>
        <translation>Als YAML zeigen</translation>
    </message>
    <message>
        <source>Show as diagram</source>
        <translation>Als Diagramm zeigen</translation>
    </message>
    <message>
        <source>Save your edits before closing?</source>
        <translation>Änderungen vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Opens or shuts Live impact</source>
        <translation>Öffnet oder schließt die Live-Auswirkung</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Datei löschen</translation>
    </message>
    <message>
        <source>Duplicate this file…</source>
        <translation>Diese Datei duplizieren…</translation>
    </message>
    <message>
        <source>Move this file…</source>
        <translation>Diese Datei verschieben…</translation>
    </message>
    <message>
        <source>Delete this file</source>
        <translation>Diese Datei löschen</translation>
    </message>
    <message>
        <source>Close without what could not be taken?</source>
        <translation>Ohne das schließen, was nicht übernommen werden konnte?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>mw::ui::EntryList</name>
    <message>
        <source>The answer as a list</source>
        <translation>Die Antwort als Liste</translation>
    </message>
    <message>
        <source>%1 (%2 unprotected)</source>
        <translation>%1 (%2 ungeschützt)</translation>
    </message>
</context>
<context>
    <name>mw::ui::FieldEditor</name>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>What this belongs to has been removed.</source>
        <translation>Wozu dies gehört, wurde entfernt.</translation>
    </message>
</context>
<context>
    <name>mw::ui::FieldHistory</name>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Changed fields</source>
        <translation>Geänderte Felder</translation>
    </message>
    <message>
        <source>Restore this field as it was before</source>
        <translation>Dieses Feld wie vorher wiederherstellen</translation>
    </message>
    <message>
        <source>It is so already.</source>
        <translation>Es ist schon so.</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>%1 wiederherstellen</translation>
    </message>
</context>
<context>
    <name>mw::ui::FileEditor</name>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Duplicate, move or delete</source>
        <translation>Duplizieren, verschieben oder löschen</translation>
    </message>
</context>
<context>
    <name>mw::ui::FileNotice</name>
    <message>
        <source>Saving deletes this file. Undo keeps it.</source>
        <translation>Speichern löscht diese Datei. Rückgängig behält sie.</translation>
    </message>
    <message>
        <source>Creating this file was undone. Close it, or bring it back with Redo.</source>
        <translation>Das Anlegen dieser Datei wurde rückgängig gemacht. Schließen Sie sie, oder holen Sie sie mit Wiederholen zurück.</translation>
    </message>
    <message>
        <source>This file does not exist here any more.</source>
        <translation>Diese Datei gibt es hier nicht mehr.</translation>
    </message>
    <message>
        <source>The text cannot be read as YAML, so the forms are off until line %1 is mended.</source>
        <translation>Der Text lässt sich nicht als YAML lesen. Die Formulare sind aus, bis Zeile %1 korrigiert ist.</translation>
    </message>
    <message>
        <source>This contract is in an older format, which has no forms. Converting it changes nothing for its consumers.</source>
        <translation>Dieser Vertrag hat ein älteres Format, für das es keine Formulare gibt. Das Konvertieren ändert für seine Abnehmer nichts.</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>Konvertieren…</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of this file as you. Nothing has been overwritten.</source>
        <translation>Jemand anderes hat denselben Teil dieser Datei geändert wie Sie. Nichts wurde überschrieben.</translation>
    </message>
    <message>
        <source>This file was deleted while you were editing it.</source>
        <translation>Diese Datei wurde gelöscht, während Sie sie bearbeitet haben.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Die andere nehmen</translation>
    </message>
    <message>
        <source>Ask %1…</source>
        <translation>%1 fragen…</translation>
    </message>
    <message>
        <source>This belongs to %1. Send them your edits as a request.</source>
        <translation>Dies gehört %1. Senden Sie Ihre Änderungen als Anfrage dorthin.</translation>
    </message>
</context>
<context>
    <name>mw::ui::FilePicker</name>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Its change is blocked.</source>
        <translation>Ihre Änderung ist blockiert.</translation>
    </message>
</context>
<context>
    <name>mw::ui::GraphCanvas</name>
    <message>
        <source>Lineage graph</source>
        <translation>Lineage-Graph</translation>
    </message>
    <message>
        <source>Arrow keys move between cards, Page Up and Page Down between the rows of one, and L between its links. Enter opens or unfolds, and F fits the view.</source>
        <translation>Pfeiltasten wechseln zwischen Karten, Bild auf und Bild ab zwischen ihren Zeilen und L zwischen ihren Verbindungen. Eingabe öffnet oder klappt auf, und F passt die Ansicht ein.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln Abhängigkeit</numerusform>
            <numerusform>%Ln Abhängigkeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln direct consumer(s). Show who breaks.</source>
        <translation>
            <numerusform>%Ln direkter Abnehmer. Zeigen, wen es trifft.</numerusform>
            <numerusform>%Ln direkte Abnehmer. Zeigen, wen es trifft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln direct source(s). Show where it comes from.</source>
        <translation>
            <numerusform>%Ln direkte Quelle. Zeigen, woher es kommt.</numerusform>
            <numerusform>%Ln direkte Quellen. Zeigen, woher es kommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>%L1 unfolded</source>
        <translation>%L1 aufgeklappt</translation>
    </message>
    <message>
        <source>%L1 folded</source>
        <translation>%L1 zugeklappt</translation>
    </message>
    <message>
        <source>Inside: %1</source>
        <translation>Darin: %1</translation>
    </message>
    <message>
        <source>Choose a card to see its own links.</source>
        <translation>Eine gewählte Karte zeigt ihre eigenen Verbindungen.</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Repository %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::Guide</name>
    <message>
        <source>Which columns does it have? Type their names below, paste them, or read them from a file or table.</source>
        <translation>Welche Spalten hat er? Tippen Sie unten ihre Namen, fügen Sie sie ein oder lesen Sie sie aus einer Datei oder Tabelle.</translation>
    </message>
    <message>
        <source>What do you promise? Fill in the sentence, and add others if you like.</source>
        <translation>Was sagen Sie zu? Füllen Sie den Satz aus, und fügen Sie nach Wunsch weitere hinzu.</translation>
    </message>
    <message>
        <source>Who answers for it, and where can consumers ask?</source>
        <translation>Wer steht dafür ein, und wo können Abnehmer fragen?</translation>
    </message>
    <message>
        <source>Make it active? Then others can rely on it, and you owe them notice of changes. A draft may change freely.</source>
        <translation>Aktiv schalten? Dann können andere sich darauf verlassen, und Sie schulden ihnen eine Ankündigung von Änderungen. Ein Entwurf darf sich frei ändern.</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End the guide</source>
        <translation>Anleitung beenden</translation>
    </message>
    <message>
        <source>Keep it a draft</source>
        <translation>Als Entwurf lassen</translation>
    </message>
    <message>
        <source>Make it active</source>
        <translation>Aktiv schalten</translation>
    </message>
    <message>
        <source>Change the status</source>
        <translation>Status ändern</translation>
    </message>
    <message>
        <source>Your company asks for this too.</source>
        <translation>Ihr Unternehmen verlangt auch diese Angabe.</translation>
    </message>
</context>
<context>
    <name>mw::ui::HistoryView</name>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Autor</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Puts this content into the editor, as an edit that you can undo</source>
        <translation>Legt diesen Inhalt in den Editor, als Änderung, die sich rückgängig machen lässt</translation>
    </message>
    <message>
        <source>Who last changed a column?</source>
        <translation>Wer hat eine Spalte zuletzt geändert?</translation>
    </message>
    <message>
        <source>There are no contracts here yet.</source>
        <translation>Hier gibt es noch keine Verträge.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Last changed by %1 on %2.</source>
        <translation>Zuletzt geändert von %1 am %2.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Meldung</translation>
    </message>
    <message>
        <source>Published changes</source>
        <translation>Veröffentlichte Änderungen</translation>
    </message>
    <message>
        <source>Restore this whole version</source>
        <translation>Diese ganze Version wiederherstellen</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>This file has not been published yet.</source>
        <translation>Diese Datei wurde noch nicht veröffentlicht.</translation>
    </message>
    <message>
        <source>Select two rows to compare them.</source>
        <translation>Wählen Sie zwei Zeilen, um sie zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImpactModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Zustimmung</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Gewissheit</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Verantwortlich</translation>
    </message>
    <message>
        <source>Reads it in</source>
        <translation>Liest es in</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImpactTable</name>
    <message>
        <source>%1 steps</source>
        <translation>%1 Schritte</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Wer betroffen ist</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Von hier aus weiter</translation>
    </message>
    <message>
        <source>Show its path</source>
        <translation>Weg zeigen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Search this list</source>
        <translation>Diese Liste durchsuchen</translation>
    </message>
    <message>
        <source>Group and sort</source>
        <translation>Gruppieren und sortieren</translation>
    </message>
    <message>
        <source>Group by domain</source>
        <translation>Nach Domäne gruppieren</translation>
    </message>
    <message>
        <source>Group by owner</source>
        <translation>Nach Verantwortlichen gruppieren</translation>
    </message>
    <message>
        <source>Do not group</source>
        <translation>Nicht gruppieren</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Sortieren nach: %1</translation>
    </message>
    <message>
        <source>In reverse</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>%L1 of %L2 found</source>
        <translation>%L1 von %L2 gefunden</translation>
    </message>
    <message>
        <source>It reads nothing that changes.</source>
        <translation>Er liest nichts, was sich ändert.</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Repository %1</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Datei zeigen</translation>
    </message>
    <message>
        <source>Save as a workbook or CSV…</source>
        <translation>Als Arbeitsmappe oder CSV speichern…</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxActions</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Fetching the inbox</source>
        <translation>Der Eingang wird abgerufen</translation>
    </message>
    <message>
        <source>Sending the answer</source>
        <translation>Die Antwort wird gesendet</translation>
    </message>
    <message>
        <source>Discard your answer to %1?</source>
        <translation>Ihre Antwort auf %1 verwerfen?</translation>
    </message>
    <message>
        <source>Nobody else has seen it.</source>
        <translation>Niemand sonst hat sie gesehen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Wird verworfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Prüfung läuft…</translation>
    </message>
    <message>
        <source>Get updates first?</source>
        <translation>Zuerst Neuigkeiten holen?</translation>
    </message>
    <message>
        <source>%1 has changes that your files do not have yet.</source>
        <translation>%1 hat Änderungen, die Ihren Dateien noch fehlen.</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Neuigkeiten holen</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n file(s), not saved yet.</source>
        <translation>
            <numerusform>%n Datei bearbeitet, noch nicht gespeichert.</numerusform>
            <numerusform>%n Dateien bearbeitet, noch nicht gespeichert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) left for you.</source>
        <translation>
            <numerusform>%n Punkt bleibt für Sie.</numerusform>
            <numerusform>%n Punkte bleiben für Sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Prüfen und veröffentlichen</translation>
    </message>
    <message>
        <source>Add them to the request…</source>
        <translation>Der Anfrage hinzufügen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 has changed since. Use Undo in the editor.</source>
        <translation>%1 hat sich seither geändert. Verwenden Sie Rückgängig im Editor.</translation>
    </message>
    <message>
        <source>It is checked once more, merged into %1 and tagged.</source>
        <translation>Sie wird noch einmal geprüft, in %1 zusammengeführt und getaggt.</translation>
    </message>
    <message>
        <source>You had named %1 to the others.</source>
        <translation>Sie hatten den anderen %1 genannt.</translation>
    </message>
    <message>
        <source>Publish “%1” now?</source>
        <translation>„%1“ jetzt veröffentlichen?</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Wird veröffentlicht</translation>
    </message>
    <message>
        <source>Tagged %1.</source>
        <translation>Getaggt: %1.</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Pull Request öffnen</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Wechsel läuft</translation>
    </message>
    <message>
        <source>You are working in the request %1. Review sends the amendment.</source>
        <translation>Sie arbeiten in der Anfrage %1. Das Review sendet die Nachbesserung.</translation>
    </message>
    <message>
        <source>Reply, or change the day</source>
        <translation>Antworten oder Tag ändern</translation>
    </message>
    <message>
        <source>Everyone who is asked sees this. Their answers stay.</source>
        <translation>Alle Gefragten sehen dies. Ihre Antworten bleiben.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Wanted on</source>
        <translation>Gewünscht am</translation>
    </message>
    <message>
        <source>Withdraw the request</source>
        <translation>Die Anfrage zurückziehen</translation>
    </message>
    <message>
        <source>It leaves everyone&apos;s inbox, and its answers lapse. The change itself is kept on this computer.</source>
        <translation>Sie verlässt alle Eingänge, und ihre Antworten verfallen. Die Änderung selbst bleibt auf diesem Computer.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Zurückziehen</translation>
    </message>
    <message>
        <source>Bring my edits back</source>
        <translation>Meine Änderungen zurückholen</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxCount</name>
    <message numerus="yes">
        <source>%n item(s) waiting</source>
        <translation>
            <numerusform>%n Eintrag wartet</numerusform>
            <numerusform>%n Einträge warten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new item(s) in your inbox</source>
        <translation>
            <numerusform>%n neuer Eintrag in Ihrem Eingang</numerusform>
            <numerusform>%n neue Einträge in Ihrem Eingang</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>nicht gesendet</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) still on it</source>
        <translation>
            <numerusform>%n Abnehmer liest es noch</numerusform>
            <numerusform>%n Abnehmer lesen es noch</numerusform>
        </translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>Zu beantworten</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>Wartet auf Versand</translation>
    </message>
    <message>
        <source>Answers to mine</source>
        <translation>Antworten auf meine</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>My requests</source>
        <translation>Meine Anfragen</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Beantwortet</translation>
    </message>
    <message>
        <source>Who is still on the old one</source>
        <translation>Wer noch das Alte liest</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxPage</name>
    <message>
        <source>Choose my domains…</source>
        <translation>Meine Domänen wählen…</translation>
    </message>
    <message>
        <source>Look for news</source>
        <translation>Nach Neuem sehen</translation>
    </message>
    <message>
        <source>Inbox settings</source>
        <translation>Einstellungen des Eingangs</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>no server, so no requests</source>
        <translation>kein Server, also keine Anfragen</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>Stand %1</translation>
    </message>
    <message>
        <source>as of the last updates</source>
        <translation>Stand der letzten Neuigkeiten</translation>
    </message>
    <message>
        <source>The inbox cannot be read</source>
        <translation>Der Eingang ist nicht lesbar</translation>
    </message>
    <message>
        <source>Not in Git</source>
        <translation>Nicht in Git</translation>
    </message>
    <message>
        <source>Requests travel through a Git server. Choose this folder under File, New repository.</source>
        <translation>Anfragen reisen über einen Git-Server. Wählen Sie diesen Ordner unter Datei, Neues Repository.</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>Das Repository wird gelesen…</translation>
    </message>
    <message>
        <source>Which domains are yours?</source>
        <translation>Welche Domänen sind Ihre?</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Nichts wartet.</translation>
    </message>
    <message>
        <source>Here you find other domains&apos; requests to change what you read, their answers to yours, new subscribers, and what is about to end.</source>
        <translation>Hier finden Sie Anfragen anderer Domänen, die ändern möchten, was Sie lesen, deren Antworten auf Ihre, neue Abonnenten und was bald endet.</translation>
    </message>
</context>
<context>
    <name>mw::ui::InsightsPanel</name>
    <message>
        <source>Edited %1. Save and publish it like any other change.</source>
        <translation>%1 bearbeitet. Speichern und veröffentlichen Sie es wie jede andere Änderung.</translation>
    </message>
    <message>
        <source>Protection is lost</source>
        <translation>Schutz geht verloren</translation>
    </message>
    <message>
        <source>Fresher than the source</source>
        <translation>Aktueller als die Quelle</translation>
    </message>
    <message>
        <source>Deprecated, and in use</source>
        <translation>Abgekündigt und in Gebrauch</translation>
    </message>
    <message>
        <source>Retired, and in use</source>
        <translation>Stillgelegt und in Gebrauch</translation>
    </message>
    <message>
        <source>Types differ</source>
        <translation>Typen weichen ab</translation>
    </message>
    <message>
        <source>No declared consumer</source>
        <translation>Kein deklarierter Abnehmer</translation>
    </message>
    <message>
        <source>Observed, and not declared</source>
        <translation>Beobachtet und nicht deklariert</translation>
    </message>
    <message>
        <source>Expectations not met</source>
        <translation>Erwartungen nicht erfüllt</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>References and files</source>
        <translation>Verweise und Dateien</translation>
    </message>
    <message>
        <source>The graph shows no problems.</source>
        <translation>Der Graph zeigt keine Probleme.</translation>
    </message>
    <message>
        <source>Lost protection, freshness that a source cannot give, deprecated sources, differing types and undeclared dependencies appear here.</source>
        <translation>Hier erscheinen verlorener Schutz, Aktualität, die eine Quelle nicht liefern kann, abgekündigte Quellen, abweichende Typen und nicht deklarierte Abhängigkeiten.</translation>
    </message>
    <message>
        <source>and %1 more, which meshwright lint lists</source>
        <translation>und %1 weitere, die meshwright lint auflistet</translation>
    </message>
    <message>
        <source>Who is on which version</source>
        <translation>Wer auf welcher Version ist</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Beantragt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Reads %1: %2</source>
        <translation>Liest %1: %2</translation>
    </message>
    <message>
        <source>fields not stated</source>
        <translation>Felder nicht angegeben</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Erfordert %1</translation>
    </message>
    <message>
        <source>Needs %1, which is not promised</source>
        <translation>Braucht %1, was nicht zugesagt ist</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>No request is waiting.</source>
        <translation>Kein Antrag wartet.</translation>
    </message>
    <message>
        <source>Select a contract to see who subscribes to it, or to ask for it yourself.</source>
        <translation>Wählen Sie einen Vertrag, um seine Abonnenten zu sehen oder ihn selbst zu beantragen.</translation>
    </message>
    <message>
        <source>Unmatched tables in code…</source>
        <translation>Nicht zugeordnete Tabellen…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ItemCard</name>
    <message>
        <source>Move or remove</source>
        <translation>Verschieben oder entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Try this rule on the data</source>
        <translation>Diese Regel an den Daten ausprobieren</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Entfernen: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::LandedRequests</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n Anfrage</numerusform>
            <numerusform>%n Anfragen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::LimitEditor</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Obere Grenze</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineEditor</name>
    <message>
        <source>Separate with commas</source>
        <translation>Mit Kommas trennen</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineagePage</name>
    <message>
        <source>Open the catalog</source>
        <translation>Katalog öffnen</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Subscriptions</source>
        <translation>Abos</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Show its quality</source>
        <translation>Seine Qualität zeigen</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>Abonnieren…</translation>
    </message>
    <message>
        <source>No lineage yet</source>
        <translation>Noch keine Lineage</translation>
    </message>
    <message>
        <source>Contracts and the products that use them appear here, with every dependency between them.</source>
        <translation>Hier erscheinen Verträge und die Produkte, die sie nutzen, mit jeder Abhängigkeit dazwischen.</translation>
    </message>
    <message>
        <source>Subscriptions (%1)</source>
        <translation>Abos (%1)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Das lässt sich nicht zeigen</translation>
    </message>
    <message>
        <source>These have the fewest dependencies, and share a line.</source>
        <translation>Diese haben die wenigsten Abhängigkeiten und teilen sich eine Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln Abhängigkeit</numerusform>
            <numerusform>%Ln Abhängigkeiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The base branch has gained this since your change began.</source>
        <translation>Das ist auf dem Basis-Branch hinzugekommen, seit Ihre Änderung begann.</translation>
    </message>
    <message>
        <source>None. Nor was %1 seen to read anything else.</source>
        <translation>Keine. %1 liest, soweit zu sehen, auch sonst nichts.</translation>
    </message>
    <message>
        <source>None. This is what %1 does read:</source>
        <translation>Keine. Das hier liest %1:</translation>
    </message>
    <message>
        <source>Who breaks</source>
        <translation>Wen trifft es</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Woher</translation>
    </message>
    <message>
        <source>Show in the catalog</source>
        <translation>Im Katalog zeigen</translation>
    </message>
    <message>
        <source>No contract has changed</source>
        <translation>Kein Vertrag ist geändert</translation>
    </message>
    <message>
        <source>Edit one, and this shows whom the change reaches.</source>
        <translation>Bearbeiten Sie einen, dann steht hier, wen die Änderung erreicht.</translation>
    </message>
    <message>
        <source>No personal data is marked</source>
        <translation>Keine personenbezogenen Daten markiert</translation>
    </message>
    <message>
        <source>Classify a column as personal, and this follows it everywhere.</source>
        <translation>Stufen Sie eine Spalte als personenbezogen ein, dann wird sie hier überallhin verfolgt.</translation>
    </message>
    <message>
        <source>Exporting the picture</source>
        <translation>Das Bild wird exportiert</translation>
    </message>
    <message>
        <source>There is no picture to export.</source>
        <translation>Es gibt kein Bild zum Exportieren.</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Clear a filter above, or go back.</source>
        <translation>Entfernen Sie oben einen Filter, oder gehen Sie zurück.</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineageToolbar</name>
    <message>
        <source>Domains</source>
        <translation>Domänen</translation>
    </message>
    <message>
        <source>Fit to view (F)</source>
        <translation>Einpassen (F)</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>Im Graphen suchen</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>Nichts trägt diesen Namen</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Schlagwort</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Alle Domänen</translation>
    </message>
    <message>
        <source>Who depends on whom?</source>
        <translation>Wer hängt von wem ab?</translation>
    </message>
    <message>
        <source>Who breaks</source>
        <translation>Wen trifft es</translation>
    </message>
    <message>
        <source>Who breaks if it changes?</source>
        <translation>Wen trifft es, wenn es sich ändert?</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Woher</translation>
    </message>
    <message>
        <source>Where does this number come from?</source>
        <translation>Woher kommt diese Zahl?</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personendaten</translation>
    </message>
    <message>
        <source>Where does personal data flow?</source>
        <translation>Wohin fließen personenbezogene Daten?</translation>
    </message>
    <message>
        <source>My change</source>
        <translation>Meine Änderung</translation>
    </message>
    <message>
        <source>Who breaks with my change?</source>
        <translation>Wen trifft meine Änderung?</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Finden…</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Bild exportieren</translation>
    </message>
</context>
<context>
    <name>mw::ui::ListEditor</name>
    <message>
        <source>Show more</source>
        <translation>Mehr zeigen</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Add a promise</source>
        <translation>Zusage hinzufügen</translation>
    </message>
</context>
<context>
    <name>mw::ui::LiveImpactPanel</name>
    <message>
        <source>Impact unknown</source>
        <translation>Folgen unbekannt</translation>
    </message>
    <message>
        <source>Live impact</source>
        <translation>Folgen der Änderung</translation>
    </message>
    <message>
        <source>The file cannot be read at line %1. Correct that first.</source>
        <translation>Die Datei ist in Zeile %1 nicht lesbar. Korrigieren Sie das zuerst.</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>Kein Vertrag</translation>
    </message>
    <message>
        <source>Impact shows here while you edit a contract.</source>
        <translation>Die Folgen erscheinen hier, während Sie einen Vertrag bearbeiten.</translation>
    </message>
    <message>
        <source>Allowed, as it is not active yet.</source>
        <translation>Erlaubt, da er noch nicht aktiv ist.</translation>
    </message>
    <message>
        <source>and %1 more in Review</source>
        <translation>und %1 weitere im Review</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Prüfen und veröffentlichen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Wer betroffen ist</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Verglichen mit %1.</translation>
    </message>
    <message>
        <source>A data product</source>
        <translation>Ein Datenprodukt</translation>
    </message>
    <message>
        <source>Its ports say what it reads and publishes, so that it is warned of changes.</source>
        <translation>Seine Ports sagen, was es liest und veröffentlicht, damit es vor Änderungen gewarnt wird.</translation>
    </message>
    <message>
        <source>It depends on</source>
        <translation>Es hängt ab von</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>The same as %1. As you edit, this shows who would break.</source>
        <translation>Wie in %1. Beim Bearbeiten steht hier, wen es träfe.</translation>
    </message>
    <message>
        <source>%1 asks to use this contract.</source>
        <translation>%1 möchte diesen Vertrag nutzen.</translation>
    </message>
    <message>
        <source>No declared consumer.</source>
        <translation>Kein deklarierter Abnehmer.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>No consumer stands in the way.</source>
        <translation>Kein Abnehmer steht im Weg.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>What this file changes cannot be judged.</source>
        <translation>Was diese Datei ändert, lässt sich nicht beurteilen.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Abnehmer</translation>
    </message>
</context>
<context>
    <name>mw::ui::MainWindow</name>
    <message>
        <source>There is no file or folder %1. Check the path.</source>
        <translation>Es gibt weder Datei noch Ordner %1. Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored.</source>
        <translation>Ungespeicherte Änderungen vom letzten Mal wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Reset the demo?</source>
        <translation>Demo zurücksetzen?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Save your edits before closing?</source>
        <translation>Änderungen vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>All that you changed and published in it is deleted.</source>
        <translation>Alles, was Sie darin geändert und veröffentlicht haben, wird gelöscht.</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Die Demo wird angelegt</translation>
    </message>
    <message>
        <source>Open or create a repository first, and drop the workbook then.</source>
        <translation>Öffnen oder erstellen Sie zuerst ein Repository, und legen Sie die Arbeitsmappe dann ab.</translation>
    </message>
</context>
<context>
    <name>mw::ui::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>mw::ui::MatrixView</name>
    <message>
        <source>Dependencies of %1 on %2: %3</source>
        <translation>Abhängigkeiten von %1 zu %2: %3</translation>
    </message>
    <message>
        <source>Suppliers in rows, consumers in columns</source>
        <translation>Lieferanten in Zeilen, Abnehmer in Spalten</translation>
    </message>
    <message>
        <source>Arrow keys move between the cells that are not empty. Enter on a name opens its domain.</source>
        <translation>Pfeiltasten wechseln zwischen den Zellen, die nicht leer sind. Eingabe auf einem Namen öffnet seine Domäne.</translation>
    </message>
    <message>
        <source>Supplies %L1, uses %L2</source>
        <translation>Liefert %L1, nutzt %L2</translation>
    </message>
    <message>
        <source>Closes a cycle</source>
        <translation>Schließt einen Zyklus</translation>
    </message>
</context>
<context>
    <name>mw::ui::Menus</name>
    <message>
        <source>Search or run a command…</source>
        <translation>Suchen oder Befehl ausführen…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>A Git repository or a plain folder that holds contracts.</source>
        <translation>Ein Git-Repository oder ein einfacher Ordner mit Verträgen.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Clone a repository…</source>
        <translation>Repository klonen…</translation>
    </message>
    <message>
        <source>Get your company&apos;s contracts from its Git server.</source>
        <translation>Die Verträge Ihres Unternehmens von seinem Git-Server holen.</translation>
    </message>
    <message>
        <source>New repository…</source>
        <translation>Neues Repository…</translation>
    </message>
    <message>
        <source>Start from nothing, with sensible rules.</source>
        <translation>Bei null anfangen, mit sinnvollen Regeln.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Katalog</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lineage</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repository</translation>
    </message>
    <message>
        <source>Read the files again</source>
        <translation>Dateien neu lesen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Close repository</source>
        <translation>Repository schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (von einem Modell übersetzt)</translation>
    </message>
    <message>
        <source>The language changes when you next start Meshwright.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Meshwright.</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Rundgang starten</translation>
    </message>
    <message>
        <source>Reset the demo…</source>
        <translation>Demo zurücksetzen…</translation>
    </message>
    <message>
        <source>About Meshwright</source>
        <translation>Über Meshwright</translation>
    </message>
    <message>
        <source>Meshwright %1

Edit, check and publish data contracts.
It opens a connection only when you ask for one.</source>
        <translation>Meshwright %1

Datenverträge bearbeiten, prüfen und veröffentlichen.
Eine Verbindung wird nur auf Ihren Wunsch geöffnet.

Die deutschen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Run checks on the data</source>
        <translation>Daten prüfen</translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Prüfen und veröffentlichen</translation>
    </message>
    <message>
        <source>Policy and rules…</source>
        <translation>Richtlinien und Regeln…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Open the large demo</source>
        <translation>Große Demo öffnen</translation>
    </message>
    <message>
        <source>A made-up company of 50 domains, 1,000 contracts and 200 dashboards.</source>
        <translation>Ein erfundenes Unternehmen mit 50 Domänen, 1.000 Verträgen und 200 Dashboards.</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Ask the consumers…</source>
        <translation>Die Abnehmer fragen…</translation>
    </message>
    <message>
        <source>My domains…</source>
        <translation>Meine Domänen…</translation>
    </message>
    <message>
        <source>A retail company with seven domains in two repositories. Try anything: nothing leaves this computer.</source>
        <translation>Ein Handelsunternehmen mit sieben Domänen in zwei Repositorys. Probieren Sie alles aus: Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Other repositories…</source>
        <translation>Andere Repositorys…</translation>
    </message>
    <message>
        <source>E&amp;nforce</source>
        <translation>D&amp;urchsetzen</translation>
    </message>
    <message>
        <source>Open a signed release…</source>
        <translation>Ein signiertes Release öffnen…</translation>
    </message>
    <message>
        <source>Set up CI…</source>
        <translation>CI einrichten…</translation>
    </message>
    <message>
        <source>Emptying the cache</source>
        <translation>Cache wird geleert</translation>
    </message>
    <message>
        <source>The cache is empty, which has freed %1. Each repository is read in full when you next open it.</source>
        <translation>Der Cache ist leer; %1 sind frei geworden. Jedes Repository wird beim nächsten Öffnen vollständig gelesen.</translation>
    </message>
    <message>
        <source>Empty the cache</source>
        <translation>Cache leeren</translation>
    </message>
</context>
<context>
    <name>mw::ui::MyContracts</name>
    <message>
        <source>Your contracts</source>
        <translation>Ihre Verträge</translation>
    </message>
</context>
<context>
    <name>mw::ui::MyDomainsButton</name>
    <message>
        <source>No domain</source>
        <translation>Keine Domäne</translation>
    </message>
    <message>
        <source>Your domains: %1</source>
        <translation>Ihre Domänen: %1</translation>
    </message>
    <message>
        <source>My domains…</source>
        <translation>Meine Domänen…</translation>
    </message>
    <message>
        <source>Act as %1</source>
        <translation>Als %1 handeln</translation>
    </message>
</context>
<context>
    <name>mw::ui::NewColumnBox</name>
    <message>
        <source>Type a new column&apos;s name, then Enter</source>
        <translation>Namen einer neuen Spalte tippen, dann Eingabe</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Neue Spalte</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
</context>
<context>
    <name>mw::ui::OtherEdits</name>
    <message numerus="yes">
        <source>%n further file(s) with unsaved edits.</source>
        <translation>
            <numerusform>%n weitere Datei mit ungespeicherten Änderungen.</numerusform>
            <numerusform>%n weitere Dateien mit ungespeicherten Änderungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Alles speichern</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Discard the edits to these files?</source>
        <translation>Die Änderungen an diesen Dateien verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>mw::ui::Panels</name>
    <message>
        <source>Column details</source>
        <translation>Spaltendetails</translation>
    </message>
    <message>
        <source>Live impact</source>
        <translation>Folgen der Änderung</translation>
    </message>
    <message>
        <source>List of problems</source>
        <translation>Liste der Probleme</translation>
    </message>
</context>
<context>
    <name>mw::ui::PathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
</context>
<context>
    <name>mw::ui::PreviewDialog</name>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>The preview appears here.</source>
        <translation>Die Vorschau erscheint hier.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>There is no contract to work on. Create or import one first.</source>
        <translation>Es gibt keinen Vertrag zum Bearbeiten. Legen Sie zuerst einen an oder importieren Sie einen.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>No mistakes in this file</source>
        <translation>Keine Fehler in dieser Datei</translation>
    </message>
</context>
<context>
    <name>mw::ui::ProfileView</name>
    <message>
        <source>Profile the data</source>
        <translation>Datenprofil erstellen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>How the values are spread</source>
        <translation>Wie die Werte verteilt sind</translation>
    </message>
    <message>
        <source>Object to profile</source>
        <translation>Objekt für das Profil</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Daten werden gelesen…</translation>
    </message>
    <message>
        <source>The data could not be profiled</source>
        <translation>Das Datenprofil ließ sich nicht erstellen</translation>
    </message>
    <message>
        <source>See what is in the data</source>
        <translation>Sehen, was in den Daten steckt</translation>
    </message>
    <message>
        <source>A profile counts nulls and distinct values, finds ranges, and offers the rules that the data already keeps.</source>
        <translation>Ein Profil zählt Nullwerte und verschiedene Werte, findet Bereiche und bietet die Regeln an, die die Daten schon einhalten.</translation>
    </message>
    <message>
        <source>%1 (%2); rows: %3</source>
        <translation>%1 (%2); Zeilen: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 to %2 characters</source>
        <translation>%1 bis %2 Zeichen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Nulls</source>
        <translation>Nullwerte</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1: its values are masked</source>
        <translation>%1: Die Werte sind maskiert</translation>
    </message>
    <message>
        <source>%1, on average %2</source>
        <translation>%1, im Mittel %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The data keeps these rules</source>
        <translation>Die Daten halten diese Regeln ein</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Hinzufügen: %1</translation>
    </message>
    <message>
        <source>Added to the contract, not yet saved: %1</source>
        <translation>In den Vertrag aufgenommen, noch nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Länge: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityChart</name>
    <message>
        <source>Nothing to chart</source>
        <translation>Nichts darzustellen</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenze</translation>
    </message>
    <message>
        <source>Day of the run</source>
        <translation>Tag des Laufs</translation>
    </message>
    <message>
        <source>Time of the run</source>
        <translation>Zeit des Laufs</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityContractList</name>
    <message>
        <source>Find a contract</source>
        <translation>Vertrag suchen</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Verträge</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Noch nicht geprüft</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityPage</name>
    <message>
        <source>No contract to check</source>
        <translation>Kein Vertrag zum Prüfen</translation>
    </message>
    <message>
        <source>Here data is checked against a contract. Create or import one in the catalog first.</source>
        <translation>Hier werden Daten gegen einen Vertrag geprüft. Legen Sie zuerst einen im Katalog an oder importieren Sie einen.</translation>
    </message>
    <message>
        <source>Go to the catalog</source>
        <translation>Zum Katalog</translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Quarantine rows…</source>
        <translation>Zeilen aussondern…</translation>
    </message>
    <message>
        <source>Compare with another feed…</source>
        <translation>Mit einer anderen Lieferung vergleichen…</translation>
    </message>
    <message>
        <source>Copy the SQL for a scheduler</source>
        <translation>Das SQL für einen Scheduler kopieren</translation>
    </message>
    <message>
        <source>No check ran</source>
        <translation>Keine Prüfung lief</translation>
    </message>
    <message>
        <source>Does the data keep this contract?</source>
        <translation>Halten die Daten diesen Vertrag ein?</translation>
    </message>
    <message>
        <source>Data and drift (%1)</source>
        <translation>Daten und Abweichungen (%1)</translation>
    </message>
    <message>
        <source>Allow and run</source>
        <translation>Erlauben und ausführen</translation>
    </message>
    <message>
        <source>This is an earlier run.</source>
        <translation>Dies ist ein früherer Lauf.</translation>
    </message>
    <message>
        <source>Show the last</source>
        <translation>Den letzten zeigen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The run was not kept: %1</source>
        <translation>Der Lauf wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Data to check</source>
        <translation>Zu prüfende Daten</translation>
    </message>
    <message>
        <source>This contract has no schema to check a file against. Add an object to it first.</source>
        <translation>Dieser Vertrag hat kein Schema, gegen das sich eine Datei prüfen ließe. Ergänzen Sie zuerst ein Objekt.</translation>
    </message>
    <message>
        <source>Which object does the file hold?</source>
        <translation>Welches Objekt enthält die Datei?</translation>
    </message>
    <message>
        <source>Folder for the valid and the rejected rows</source>
        <translation>Ordner für die gültigen und die abgewiesenen Zeilen</translation>
    </message>
    <message>
        <source>Replace the files of an earlier quarantine in this folder?</source>
        <translation>Die Dateien einer früheren Aussonderung in diesem Ordner ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Written to %1. Valid rows: %2. Rejected rows, with their reasons: %3.</source>
        <translation>Nach %1 geschrieben. Gültige Zeilen: %2. Abgewiesene Zeilen, mit Gründen: %3.</translation>
    </message>
    <message>
        <source>Sorting the rows</source>
        <translation>Zeilen werden sortiert</translation>
    </message>
    <message>
        <source>The statements are on the clipboard.</source>
        <translation>Die Anweisungen liegen in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Check every contract on this server</source>
        <translation>Jeden Vertrag auf diesem Server prüfen</translation>
    </message>
    <message>
        <source>Its checks run in its own repository.</source>
        <translation>Seine Prüfungen laufen in seinem eigenen Repository.</translation>
    </message>
    <message>
        <source>What its owners share is shown here once you get updates.</source>
        <translation>Was seine Verantwortlichen teilen, erscheint hier, sobald Sie Aktualisierungen holen.</translation>
    </message>
    <message>
        <source>This run is out of date: too old, or the contract or its data has changed.</source>
        <translation>Dieser Lauf ist veraltet: zu alt, oder der Vertrag oder seine Daten haben sich geändert.</translation>
    </message>
    <message>
        <source>No quarantine was written. %1</source>
        <translation>Es wurde keine Quarantäne geschrieben. %1</translation>
    </message>
    <message>
        <source>Checking every contract</source>
        <translation>Jeder Vertrag wird geprüft</translation>
    </message>
    <message>
        <source>Sharing lets everyone see the counts and rule ids, and no value.</source>
        <translation>Durch das Teilen sehen alle die Zahlen und Regel-IDs, aber keinen Wert.</translation>
    </message>
    <message>
        <source>Share the results</source>
        <translation>Ergebnisse teilen</translation>
    </message>
    <message>
        <source>Save the results as a workbook…</source>
        <translation>Ergebnisse als Arbeitsmappe speichern…</translation>
    </message>
    <message>
        <source>Run its checks on one of its servers, or drop a CSV, Excel, JSON, Parquet or Avro file here.</source>
        <translation>Führen Sie die Prüfungen auf einem seiner Server aus, oder legen Sie hier eine CSV-, Excel-, JSON-, Parquet- oder Avro-Datei ab.</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.ndjson *.parquet *.avro *.duckdb *.gz);;All files (*)</source>
        <translation>Daten (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.ndjson *.parquet *.avro *.duckdb *.gz);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading the spreadsheet</source>
        <translation>Arbeitsmappe wird gelesen</translation>
    </message>
    <message>
        <source>Which sheet holds the data?</source>
        <translation>Welches Blatt enthält die Daten?</translation>
    </message>
    <message>
        <source>There are no results yet. Run the checks first.</source>
        <translation>Es gibt noch keine Ergebnisse. Führen Sie zuerst die Prüfungen aus.</translation>
    </message>
</context>
<context>
    <name>mw::ui::RepositoryView</name>
    <message>
        <source>Search or run a command</source>
        <translation>Suchen oder Befehl ausführen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewPage</name>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Ihre Änderungen</translation>
    </message>
    <message>
        <source>What to review: your changes, or any branch, tag or commit</source>
        <translation>Was geprüft wird: Ihre Änderungen oder ein Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>The base branch</source>
        <translation>Der Basis-Branch</translation>
    </message>
    <message>
        <source>What to compare with: any branch, tag or commit</source>
        <translation>Womit verglichen wird: ein Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Bericht exportieren…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>Policy…</source>
        <translation>Richtlinien…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Veröffentlichen…</translation>
    </message>
    <message>
        <source>In this change</source>
        <translation>In dieser Änderung</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Geänderte Dateien</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Open the catalog</source>
        <translation>Katalog öffnen</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Urteil</translation>
    </message>
    <message>
        <source>The review could not run</source>
        <translation>Das Review ließ sich nicht ausführen</translation>
    </message>
    <message>
        <source>Nothing counts as checked until it has.</source>
        <translation>Bis dahin gilt nichts als geprüft.</translation>
    </message>
    <message>
        <source>Publish a part…</source>
        <translation>Einen Teil veröffentlichen…</translation>
    </message>
    <message>
        <source>Edit a contract, and this page shows what changes, who is affected and whether it may be published. Or choose another branch above.</source>
        <translation>Bearbeiten Sie einen Vertrag, und diese Seite zeigt, was sich ändert, wer betroffen ist und ob veröffentlicht werden darf. Oder wählen Sie oben einen anderen Branch.</translation>
    </message>
    <message>
        <source>Elsewhere in the repository</source>
        <translation>Anderswo im Repository</translation>
    </message>
    <message>
        <source>Now at %1.</source>
        <translation>Jetzt auf %1.</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Pull Request öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html);;Markdown (*.md)</source>
        <translation>Webseite (*.html);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 geschrieben.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Not published yet</source>
        <translation>Noch nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Neuigkeiten holen</translation>
    </message>
    <message>
        <source>Send my answer…</source>
        <translation>Meine Antwort senden…</translation>
    </message>
    <message>
        <source>Send the amendment…</source>
        <translation>Nachbesserung senden…</translation>
    </message>
    <message>
        <source>Ask %1…</source>
        <translation>%1 fragen…</translation>
    </message>
    <message>
        <source>Ask the consumers…</source>
        <translation>Die Abnehmer fragen…</translation>
    </message>
</context>
<context>
    <name>mw::ui::RunBar</name>
    <message>
        <source>Connection…</source>
        <translation>Verbindung…</translation>
    </message>
    <message>
        <source>Rows, time and limits…</source>
        <translation>Zeilen, Zeit und Grenzen…</translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Data to check</source>
        <translation>Zu prüfende Daten</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, veraltet</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, teilweise</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>auf %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Let everyone see this result: counts and rule ids, and no value</source>
        <translation>Dieses Ergebnis allen zeigen: Zahlen und Regel-IDs, aber keinen Wert</translation>
    </message>
    <message>
        <source>Not checked here</source>
        <translation>Hier nicht geprüft</translation>
    </message>
    <message>
        <source>%1, a trial</source>
        <translation>%1, ein Versuch</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaGrid</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tabellen und Spalten</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaModel</name>
    <message>
        <source>each item</source>
        <translation>jeder Eintrag</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Pflicht</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Eindeutig</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifizierung</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaPane</name>
    <message>
        <source>No tables yet</source>
        <translation>Noch keine Tabellen</translation>
    </message>
    <message>
        <source>Add a table</source>
        <translation>Tabelle hinzufügen</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Add a field inside</source>
        <translation>Feld darin hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Copy as spreadsheet rows</source>
        <translation>Als Tabellenzeilen kopieren</translation>
    </message>
    <message>
        <source>Paste rows from a spreadsheet</source>
        <translation>Zeilen aus einer Tabelle einfügen</translation>
    </message>
    <message>
        <source>Set for all selected</source>
        <translation>Für alle gewählten setzen</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Weitere Befehle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the columns</source>
        <translation>Spalten filtern</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Remove columns</source>
        <translation>Spalten entfernen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Paste columns</source>
        <translation>Spalten einfügen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>A column of this type has no fields. Make it a group of fields first.</source>
        <translation>Eine Spalte dieses Typs hat keine Felder. Machen Sie sie zuerst zu einer Feldgruppe.</translation>
    </message>
    <message>
        <source>List the tables, topics or files that you deliver, and their columns.</source>
        <translation>Nennen Sie die Tabellen, Topics oder Dateien, die Sie liefern, und ihre Spalten.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>Zeilen einfügen</translation>
    </message>
    <message>
        <source>Adds a column for each row that you have copied from a spreadsheet</source>
        <translation>Fügt für jede aus einer Tabellenkalkulation kopierte Zeile eine Spalte hinzu</translation>
    </message>
    <message>
        <source>From a file or table…</source>
        <translation>Aus Datei oder Tabelle…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) pasted.</source>
        <translation>
            <numerusform>%n Zeile eingefügt.</numerusform>
            <numerusform>%n Zeilen eingefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>mw::ui::SectionBar</name>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
</context>
<context>
    <name>mw::ui::SentenceRow</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>Vergleich ändern</translation>
    </message>
</context>
<context>
    <name>mw::ui::ShapeForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>Weniger Felder</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Mehr Felder</translation>
    </message>
    <message>
        <source>Also written here, and kept as it is: %1</source>
        <translation>Steht ebenfalls hier und bleibt unverändert: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::SharedResults</name>
    <message>
        <source>A source has failed. %1</source>
        <translation>Eine Quelle ist fehlerhaft. %1</translation>
    </message>
    <message>
        <source>Sharing the results</source>
        <translation>Ergebnisse werden geteilt</translation>
    </message>
</context>
<context>
    <name>mw::ui::SheetView</name>
    <message>
        <source>Read this sheet</source>
        <translation>Dieses Blatt lesen</translation>
    </message>
    <message>
        <source>What each column means</source>
        <translation>Was jede Spalte bedeutet</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>Das Blatt</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Blätter</translation>
    </message>
    <message>
        <source>Header in row</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>What column %1 means</source>
        <translation>Was Spalte %1 bedeutet</translation>
    </message>
</context>
<context>
    <name>mw::ui::StartPage</name>
    <message>
        <source>Change a data contract, and know who breaks before you publish.</source>
        <translation>Ändern Sie einen Datenvertrag und wissen Sie vor dem Veröffentlichen, wen es trifft.</translation>
    </message>
    <message>
        <source>Recent repositories</source>
        <translation>Zuletzt geöffnete Repositorys</translation>
    </message>
</context>
<context>
    <name>mw::ui::StatusFigures</name>
    <message>
        <source>Reading the repository…</source>
        <translation>Repository wird gelesen…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contract(s)</source>
        <translation>
            <numerusform>%Ln Vertrag</numerusform>
            <numerusform>%Ln Verträge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln product(s)</source>
        <translation>
            <numerusform>%Ln Produkt</numerusform>
            <numerusform>%Ln Produkte</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %L1; meshwright lint lists all.</source>
        <translation>Dies sind die ersten %L1; meshwright lint listet alle auf.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repository(s)</source>
        <translation>
            <numerusform>%Ln Repository</numerusform>
            <numerusform>%Ln Repositorys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::TablesDialog</name>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>Was bekannt ist</translation>
    </message>
    <message>
        <source>Read in</source>
        <translation>Gelesen in</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>It is this</source>
        <translation>Das ist sie</translation>
    </message>
    <message>
        <source>It is no contract&apos;s</source>
        <translation>Gehört zu keinem Vertrag</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Code zeigen</translation>
    </message>
    <message>
        <source>Tables in code</source>
        <translation>Tabellen im Code</translation>
    </message>
    <message>
        <source>Find a table</source>
        <translation>Tabelle suchen</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Vertrag</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Vertrag wählen</translation>
    </message>
    <message>
        <source>Code reads these tables, and they are not firmly any contract&apos;s. What you say here goes into meshwright.yaml; save and publish it like any other change.</source>
        <translation>Code liest diese Tabellen, und sie gehören nicht sicher zu einem Vertrag. Ihre Angaben kommen in meshwright.yaml; speichern und veröffentlichen Sie sie wie jede andere Änderung.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Every table that code reads is matched.</source>
        <translation>Jede Tabelle, die Code liest, ist zugeordnet.</translation>
    </message>
    <message>
        <source>The first %1 of %2. Type to find others.</source>
        <translation>Die ersten %1 von %2. Tippen Sie, um andere zu finden.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n Tabelle</numerusform>
            <numerusform>%n Tabellen</numerusform>
        </translation>
    </message>
    <message>
        <source>Map the table %1</source>
        <translation>Tabelle %1 zuordnen</translation>
    </message>
</context>
<context>
    <name>mw::ui::Tour</name>
    <message>
        <source>Tour, %1 of %2.</source>
        <translation>Rundgang, %1 von %2.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Rundgang beenden</translation>
    </message>
    <message>
        <source>You own the sales domain of a retailer. The catalog shows what every domain promises, and what needs attention.</source>
        <translation>Ihnen gehört die Domäne sales eines Händlers. Der Katalog zeigt, was jede Domäne zusagt und was Aufmerksamkeit braucht.</translation>
    </message>
    <message>
        <source>Press Delete to remove order_total. The panel on the right names who would break, and Graph draws it. Next brings the column back.</source>
        <translation>Entfernen Sie order_total mit Entf. Rechts steht, wen es träfe, und „Graph“ zeichnet es. „Weiter“ holt die Spalte zurück.</translation>
    </message>
    <message>
        <source>This is everyone who depends on order_total. Choose one in the list to light its path.</source>
        <translation>Das sind alle, die von order_total abhängen. Wählen Sie einen in der Liste, um seinen Weg hervorzuheben.</translation>
    </message>
    <message>
        <source>The other way round: where the board&apos;s net revenue comes from, with the formula of each step.</source>
        <translation>Andersherum: woher der Nettoumsatz des Vorstands kommt, mit der Formel jedes Schritts.</translation>
    </message>
    <message>
        <source>The shipments have failed their checks for days. Trends shows the last month.</source>
        <translation>Die Sendungen bestehen ihre Prüfungen seit Tagen nicht. „Verlauf“ zeigt den letzten Monat.</translation>
    </message>
    <message>
        <source>Instead of deleting order_total, the tour has deprecated it with 60 days of notice. That breaks nobody, so it can go out.</source>
        <translation>Statt order_total zu löschen, hat die Tour es mit 60 Tagen Frist abgekündigt. Das trifft niemanden und darf daher hinaus.</translation>
    </message>
    <message>
        <source>Publish it…</source>
        <translation>Veröffentlichen…</translation>
    </message>
    <message>
        <source>Bring order_total back</source>
        <translation>order_total zurückholen</translation>
    </message>
    <message>
        <source>Deprecate order_total</source>
        <translation>order_total abkündigen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Your other changes cannot go out yet, and this page says why. Undo them, or reset the demo in the Help menu.</source>
        <translation>Ihre anderen Änderungen dürfen noch nicht hinaus, und diese Seite sagt, warum. Machen Sie sie rückgängig, oder setzen Sie die Demo im Menü Hilfe zurück.</translation>
    </message>
    <message>
        <source>Published. Every consumer of order_total now sees its sunset. For the other side of a change, open the Inbox: catalog asks you to agree to one. At the top right you can then act as them.</source>
        <translation>Veröffentlicht. Jeder Abnehmer von order_total sieht jetzt das Enddatum. Für die andere Seite einer Änderung öffnen Sie den Eingang: catalog bittet Sie um Zustimmung. Oben rechts können Sie dann als catalog handeln.</translation>
    </message>
</context>
<context>
    <name>mw::ui::TrendsView</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>A check against its limit</source>
        <translation>Eine Prüfung gegenüber ihrer Grenze</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Did not pass</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Unusual jump</source>
        <translation>Ungewöhnlicher Sprung</translation>
    </message>
    <message>
        <source>Outside the limit</source>
        <translation>Außerhalb der Grenze</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>Verspätet</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Bestandene Prüfungen</translation>
    </message>
    <message>
        <source>Age of the newest row</source>
        <translation>Alter der neuesten Zeile</translation>
    </message>
    <message>
        <source>Whose runs</source>
        <translation>Wessen Läufe</translation>
    </message>
    <message>
        <source>Runs on this computer</source>
        <translation>Läufe auf diesem Rechner</translation>
    </message>
    <message>
        <source>Shared results</source>
        <translation>Geteilte Ergebnisse</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Zusagen</translation>
    </message>
    <message>
        <source>None is stated.</source>
        <translation>Keine Angabe.</translation>
    </message>
</context>
<context>
    <name>mw::ui::TypedEditor</name>
    <message>
        <source>“%1” is no value for “%2”. %3</source>
        <translation>„%1“ ist kein Wert für „%2“. %3</translation>
    </message>
</context>
<context>
    <name>mw::ui::YamlPane</name>
    <message>
        <source>YAML text</source>
        <translation>YAML-Text</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
</context>
</TS>
