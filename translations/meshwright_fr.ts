<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en_GB">
<context>
    <name>mw::Tr</name>
    <message>
        <source>There is no file or folder %1. Check the path.</source>
        <translation>Le fichier ou dossier %1 n&apos;existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>No contracts or products were found there.</source>
        <translation>Aucun contrat ni produit n&apos;y a été trouvé.</translation>
    </message>
    <message>
        <source>%1 has nothing at %2.</source>
        <translation>%1 ne contient rien à %2.</translation>
    </message>
    <message>
        <source>The value is not JSON. Put text in double quotes, or leave out --json.</source>
        <translation>La valeur n&apos;est pas du JSON. Mettez le texte entre guillemets doubles, ou omettez --json.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 écrit</translation>
    </message>
    <message>
        <source>Everything was there already.</source>
        <translation>Tout était déjà là.</translation>
    </message>
    <message>
        <source>The demo is in %1. Open it with: meshwright %1</source>
        <translation>La démo est dans %1. Ouvrez-la avec&#xa0;: meshwright %1</translation>
    </message>
    <message>
        <source>A YAML or JSON file</source>
        <translation>Un fichier YAML ou JSON</translation>
    </message>
    <message>
        <source>A JSON Pointer, such as /schema/0/name; the step - adds to a list</source>
        <translation>Un pointeur JSON, comme /schema/0/name&#xa0;; l&apos;étape - ajoute à une liste</translation>
    </message>
    <message>
        <source>Start a repository of contracts</source>
        <translation>Créer un dépôt de contrats</translation>
    </message>
    <message>
        <source>Its folder; by default the current one</source>
        <translation>Son dossier&#xa0;; par défaut le dossier courant</translation>
    </message>
    <message>
        <source>Add a CI workflow that checks pull requests</source>
        <translation>Ajouter un workflow CI qui vérifie les pull requests</translation>
    </message>
    <message>
        <source>The Git host that these files are for</source>
        <translation>L&apos;hébergeur Git auquel ces fichiers sont destinés</translation>
    </message>
    <message>
        <source>Add a hook that checks before each push</source>
        <translation>Ajouter un hook qui vérifie avant chaque envoi</translation>
    </message>
    <message>
        <source>Write CODEOWNERS from the teams in meshwright.yaml</source>
        <translation>Écrire CODEOWNERS d&apos;après les équipes de meshwright.yaml</translation>
    </message>
    <message>
        <source>Create the demo repository</source>
        <translation>Créer le dépôt de démonstration</translation>
    </message>
    <message>
        <source>A new or empty folder</source>
        <translation>Un dossier nouveau ou vide</translation>
    </message>
    <message>
        <source>Find mistakes in contracts and products</source>
        <translation>Trouver les erreurs des contrats et des produits</translation>
    </message>
    <message>
        <source>Files or folders; by default the whole repository</source>
        <translation>Fichiers ou dossiers&#xa0;; par défaut tout le dépôt</translation>
    </message>
    <message>
        <source>Print one value of a file</source>
        <translation>Afficher une valeur d&apos;un fichier</translation>
    </message>
    <message>
        <source>Print it as JSON</source>
        <translation>L&apos;afficher en JSON</translation>
    </message>
    <message>
        <source>Change one value and leave the rest of the file as it is</source>
        <translation>Modifier une valeur sans toucher au reste du fichier</translation>
    </message>
    <message>
        <source>The new value, as text</source>
        <translation>La nouvelle valeur, en texte</translation>
    </message>
    <message>
        <source>Read the value as JSON</source>
        <translation>Lire la valeur comme du JSON</translation>
    </message>
    <message>
        <source>Remove one value and leave the rest of the file as it is</source>
        <translation>Supprimer une valeur sans toucher au reste du fichier</translation>
    </message>
    <message>
        <source>How to write the result</source>
        <translation>Comment écrire le résultat</translation>
    </message>
    <message>
        <source>The repository or folder; by default the one around the current folder</source>
        <translation>Le dépôt ou le dossier&#xa0;; par défaut celui du dossier courant</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give --repo the folder that holds the contracts.</source>
        <translation>%1 n&apos;est pas un dossier. Donnez à --repo le dossier des contrats.</translation>
    </message>
    <message>
        <source>Cannot write the result. Check that there is space where the output goes.</source>
        <translation>Impossible d&apos;écrire le résultat. Vérifiez qu&apos;il reste de la place à sa destination.</translation>
    </message>
    <message>
        <source>%1:%2 cannot be read, so its dependencies are missing: %3</source>
        <translation>%1:%2 est illisible, ses dépendances manquent donc&#xa0;: %3</translation>
    </message>
    <message>
        <source>No declared source</source>
        <translation>Aucune source déclarée</translation>
    </message>
    <message>
        <source>Its sources</source>
        <translation>Ses sources</translation>
    </message>
    <message>
        <source>List who depends on a contract or a column</source>
        <translation>Lister qui dépend d&apos;un contrat ou d&apos;une colonne</translation>
    </message>
    <message>
        <source>List what it depends on instead</source>
        <translation>Lister plutôt ce dont il dépend</translation>
    </message>
    <message>
        <source>What if it were removed</source>
        <translation>Et s&apos;il était supprimé</translation>
    </message>
    <message>
        <source>What if it had this type</source>
        <translation>Et s&apos;il avait ce type</translation>
    </message>
    <message>
        <source>What if it were late by this many hours</source>
        <translation>Et s&apos;il avait ce nombre d&apos;heures de retard</translation>
    </message>
    <message>
        <source>Write the graph, or the part that is connected to one contract or column</source>
        <translation>Écrire le graphe, ou la partie liée à un contrat ou à une colonne</translation>
    </message>
    <message>
        <source>How much detail</source>
        <translation>Le niveau de détail</translation>
    </message>
    <message>
        <source>Cannot start %1. Install it beside this program, or see meshwright --help.</source>
        <translation>Impossible de lancer %1. Installez-le à côté de ce programme, ou voyez meshwright --help.</translation>
    </message>
    <message>
        <source>Edit, check and publish data contracts. With a folder, a file or nothing, opens the window.
Exit status: 0 passed, 1 something was found or blocked, 2 could not run.</source>
        <translation>Modifier, vérifier et publier des contrats de données. Avec un dossier, un fichier ou rien, ouvre la fenêtre.
Code de sortie&#xa0;: 0 réussi, 1 problème ou blocage, 2 exécution impossible.</translation>
    </message>
    <message>
        <source>“%1” is no command, folder or file. See meshwright --help.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est ni une commande, ni un dossier, ni un fichier. Voyez meshwright --help.</translation>
    </message>
    <message>
        <source>%1 takes a whole number above zero, not “%2”.</source>
        <translation>%1 attend un entier supérieur à zéro, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The contract has several objects, or none. Write --data OBJECT=PATH.</source>
        <translation>Le contrat a plusieurs objets, ou aucun. Écrivez --data OBJECT=PATH.</translation>
    </message>
    <message>
        <source>“%1” is no time. Write --now like 2025-06-30T12:00:00Z.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un instant. Écrivez --now comme 2025-06-30T12:00:00Z.</translation>
    </message>
    <message>
        <source>row %1: </source>
        <translation>ligne %1&#xa0;: </translation>
    </message>
    <message>
        <source>%1: %2 (%3); rows: %4</source>
        <translation>%1&#xa0;: %2 (%3)&#xa0;; lignes&#xa0;: %4</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>%1, %2: %3 against %4</source>
        <translation>%1, %2&#xa0;: %3 contre %4</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No check ran.</source>
        <translation>Aucun contrôle n&apos;a été exécuté.</translation>
    </message>
    <message>
        <source>The run was not kept: %1</source>
        <translation>L&apos;exécution n&apos;a pas été conservée&#xa0;: %1</translation>
    </message>
    <message>
        <source>To allow it, add: %1 %2</source>
        <translation>Pour l&apos;autoriser, ajoutez&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>Valid rows: %1, in %2. Rejected rows: %3, in %4.</source>
        <translation>Lignes valides&#xa0;: %1, dans %2. Lignes rejetées&#xa0;: %3, dans %4.</translation>
    </message>
    <message>
        <source>%1 NULL, %2 distinct</source>
        <translation>%1 NULL, %2 distinctes</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1, de %2 à %3</translation>
    </message>
    <message>
        <source>Could add: %1</source>
        <translation>Ajout possible&#xa0;: %1</translation>
    </message>
    <message>
        <source>The contract</source>
        <translation>Le contrat</translation>
    </message>
    <message>
        <source>A server of the contract; by default its first local one</source>
        <translation>Un serveur du contrat&#xa0;; par défaut son premier serveur local</translation>
    </message>
    <message>
        <source>OBJECT=PATH: a file, folder or pattern in place of the server&apos;s</source>
        <translation>OBJECT=PATH&#xa0;: un fichier, dossier ou motif à la place de celui du serveur</translation>
    </message>
    <message>
        <source>Only this schema object</source>
        <translation>Seulement cet objet du schéma</translation>
    </message>
    <message>
        <source>Only the rows that meet this SQL condition</source>
        <translation>Seulement les lignes qui remplissent cette condition SQL</translation>
    </message>
    <message>
        <source>How to read 01/02/2024 where the data does not tell</source>
        <translation>Comment lire 01/02/2024 quand les données ne le disent pas</translation>
    </message>
    <message>
        <source>Seconds; by default 1800</source>
        <translation>Secondes&#xa0;; par défaut 1800</translation>
    </message>
    <message>
        <source>Megabytes for local data; by default 2048</source>
        <translation>Mégaoctets pour les données locales&#xa0;; par défaut 2048</translation>
    </message>
    <message>
        <source>Let the contract read this folder outside the repository</source>
        <translation>Laisser le contrat lire ce dossier hors du dépôt</translation>
    </message>
    <message>
        <source>Let this environment variable&apos;s value go to the contract&apos;s server</source>
        <translation>Laisser la valeur de cette variable d&apos;environnement aller au serveur du contrat</translation>
    </message>
    <message>
        <source>Check data against a contract</source>
        <translation>Contrôler des données par rapport à un contrat</translation>
    </message>
    <message>
        <source>Only checks of this quality dimension</source>
        <translation>Seulement les contrôles de cette dimension de qualité</translation>
    </message>
    <message>
        <source>Only checks with this tag</source>
        <translation>Seulement les contrôles portant cette étiquette</translation>
    </message>
    <message>
        <source>Only the rule with this id or name, or checks of this kind</source>
        <translation>Seulement la règle de cet id ou de ce nom, ou les contrôles de ce genre</translation>
    </message>
    <message>
        <source>Measure SLAs at this time; UTC unless it names a zone</source>
        <translation>Mesurer les SLA à cet instant&#xa0;; UTC sauf fuseau indiqué</translation>
    </message>
    <message>
        <source>Show this many failing rows for each check</source>
        <translation>Afficher ce nombre de lignes en échec par contrôle</translation>
    </message>
    <message>
        <source>Write valid and rejected rows to separate files in this folder</source>
        <translation>Écrire les lignes valides et rejetées dans des fichiers séparés de ce dossier</translation>
    </message>
    <message>
        <source>The format of those files</source>
        <translation>Le format de ces fichiers</translation>
    </message>
    <message>
        <source>Print the statements for a scheduler, and run nothing</source>
        <translation>Afficher les requêtes pour un ordonnanceur, sans rien exécuter</translation>
    </message>
    <message>
        <source>Describe a contract&apos;s data and suggest rules</source>
        <translation>Décrire les données d&apos;un contrat et suggérer des règles</translation>
    </message>
    <message>
        <source>Print the man page, or the completion for a shell</source>
        <translation>Afficher la page de manuel, ou la complétion d&apos;un shell</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Ce qu&apos;il faut afficher</translation>
    </message>
    <message>
        <source>There is no mode “%1”. Use %2.</source>
        <translation>Le mode «&#xa0;%1&#xa0;» n&apos;existe pas. Utilisez %2.</translation>
    </message>
    <message>
        <source>%1 in mode %2. Needs %3.</source>
        <translation>%1 en mode %2. Exige %3.</translation>
    </message>
    <message>
        <source>--also takes FORMAT=FILE, such as html=impact.html.</source>
        <translation>--also attend FORMAT=FILE, comme html=impact.html.</translation>
    </message>
    <message>
        <source>%1 is no changed file of this repository. Name files that git status lists.</source>
        <translation>%1 n&apos;est pas un fichier modifié de ce dépôt. Nommez des fichiers listés par git status.</translation>
    </message>
    <message>
        <source>Nothing was published.</source>
        <translation>Rien n&apos;a été publié.</translation>
    </message>
    <message>
        <source>Raised to %1.</source>
        <translation>Passé à %1.</translation>
    </message>
    <message>
        <source>Tagged %1.</source>
        <translation>Tag %1 posé.</translation>
    </message>
    <message>
        <source>Open a pull request: %1</source>
        <translation>Ouvrir une pull request&#xa0;: %1</translation>
    </message>
    <message>
        <source>No unresolved breaking change waits for this. meshwright check shows what there is.</source>
        <translation>Aucune rupture non résolue n&apos;attend cela. meshwright check montre ce qu&apos;il en est.</translation>
    </message>
    <message>
        <source>The branch or revision to compare with</source>
        <translation>La branche ou la révision de comparaison</translation>
    </message>
    <message>
        <source>Only the changes of the contract with this id</source>
        <translation>Seulement les changements du contrat de cet id</translation>
    </message>
    <message>
        <source>Classify the changes between two contract files</source>
        <translation>Classer les changements entre deux fichiers de contrat</translation>
    </message>
    <message>
        <source>The earlier file</source>
        <translation>L&apos;ancien fichier</translation>
    </message>
    <message>
        <source>The later file</source>
        <translation>Le nouveau fichier</translation>
    </message>
    <message>
        <source>Give the verdict on the change against its base</source>
        <translation>Rendre le verdict sur le changement par rapport à sa base</translation>
    </message>
    <message>
        <source>Review this branch or revision instead of the working tree</source>
        <translation>Examiner cette branche ou révision au lieu de la copie de travail</translation>
    </message>
    <message>
        <source>Do not run quality checks</source>
        <translation>Ne pas exécuter les contrôles de qualité</translation>
    </message>
    <message>
        <source>FORMAT=FILE: write another format to a file as well</source>
        <translation>FORMAT=FILE&#xa0;: écrire aussi un autre format dans un fichier</translation>
    </message>
    <message>
        <source>Raise versions as far as needed, check, commit and push</source>
        <translation>Monter les versions autant que nécessaire, vérifier, valider et envoyer</translation>
    </message>
    <message>
        <source>The files to commit; by default the changed contracts, products, settings and records</source>
        <translation>Les fichiers à valider&#xa0;; par défaut les contrats, produits, réglages et enregistrements modifiés</translation>
    </message>
    <message>
        <source>The commit message; by default written from the changes</source>
        <translation>Le message de commit&#xa0;; par défaut rédigé d&apos;après les changements</translation>
    </message>
    <message>
        <source>Record a consumer&apos;s approval of the unresolved breaking changes</source>
        <translation>Consigner l&apos;approbation d&apos;un consommateur pour les ruptures non résolues</translation>
    </message>
    <message>
        <source>A note</source>
        <translation>Une note</translation>
    </message>
    <message>
        <source>Record a waiver of the unresolved breaking changes</source>
        <translation>Consigner une dérogation pour les ruptures non résolues</translation>
    </message>
    <message>
        <source>Why the change may go ahead</source>
        <translation>Pourquoi le changement peut se faire</translation>
    </message>
    <message>
        <source>List every rule</source>
        <translation>Lister toutes les règles</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>il se termine trop tôt</translation>
    </message>
    <message>
        <source>it does not start as an Avro file does</source>
        <translation>il ne commence pas comme un fichier Avro</translation>
    </message>
    <message>
        <source>its values are not records</source>
        <translation>ses valeurs ne sont pas des enregistrements</translation>
    </message>
    <message>
        <source>Qt&apos;s SQL driver is missing (on Debian and Ubuntu, install %1)</source>
        <translation>Le pilote SQL de Qt manque (sous Debian et Ubuntu, installez %1)</translation>
    </message>
    <message>
        <source>light, dark or system, for this run only</source>
        <translation>light, dark ou system, pour ce lancement seulement</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Ouvrir la démo</translation>
    </message>
    <message>
        <source>A repository, folder or file to open</source>
        <translation>Un dépôt, dossier ou fichier à ouvrir</translation>
    </message>
    <message>
        <source>Copy from 1 to 2,000 rows from a spreadsheet first: one row a column, with its name, type and description.</source>
        <translation>Copiez d&apos;abord de 1 à 2 000 lignes d&apos;un tableur&#xa0;: une ligne par colonne, avec nom, type et description.</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>Saisissez un nombre entier.</translation>
    </message>
    <message>
        <source>Type a number, such as 12.5.</source>
        <translation>Saisissez un nombre, comme 12,5.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1. Check the path and its permissions.</source>
        <translation>Impossible de créer le dossier %1. Vérifiez le chemin et ses droits.</translation>
    </message>
    <message>
        <source>There is no table or column at %1 in %2.</source>
        <translation>Il n&apos;y a ni table ni colonne à %1 dans %2.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>“%1” exists already. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» existe déjà. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>anything but %1</source>
        <translation>tout sauf %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>plus de %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>fewer than %1</source>
        <translation>moins de %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>between %1 and %2</source>
        <translation>entre %1 et %2</translation>
    </message>
    <message>
        <source>not between %1 and %2</source>
        <translation>pas entre %1 et %2</translation>
    </message>
    <message>
        <source>“%1” is never empty</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est jamais vide</translation>
    </message>
    <message>
        <source>%1 of “%2” are empty</source>
        <translation>%1 de «&#xa0;%2&#xa0;» sont vides</translation>
    </message>
    <message>
        <source>“%1” is never missing</source>
        <translation>«&#xa0;%1&#xa0;» ne manque jamais</translation>
    </message>
    <message>
        <source>%1 of “%2” are missing</source>
        <translation>%1 de «&#xa0;%2&#xa0;» manquent</translation>
    </message>
    <message>
        <source>“%1” is always one of %2</source>
        <translation>«&#xa0;%1&#xa0;» est toujours parmi %2</translation>
    </message>
    <message>
        <source>%1 of “%2” are other than %3</source>
        <translation>%1 de «&#xa0;%2&#xa0;» diffèrent de %3</translation>
    </message>
    <message>
        <source>“%1” always matches %2</source>
        <translation>«&#xa0;%1&#xa0;» correspond toujours à %2</translation>
    </message>
    <message>
        <source>%1 of “%2” are invalid</source>
        <translation>%1 de «&#xa0;%2&#xa0;» sont invalides</translation>
    </message>
    <message>
        <source>“%1” never repeats</source>
        <translation>«&#xa0;%1&#xa0;» ne se répète jamais</translation>
    </message>
    <message>
        <source>%1 of “%2” are duplicates</source>
        <translation>%1 de «&#xa0;%2&#xa0;» sont des doublons</translation>
    </message>
    <message>
        <source>“%1” has %2 rows</source>
        <translation>«&#xa0;%1&#xa0;» a %2 lignes</translation>
    </message>
    <message>
        <source>the measurement on “%1” is %2</source>
        <translation>la mesure sur «&#xa0;%1&#xa0;» vaut %2</translation>
    </message>
    <message>
        <source>a query on “%1” gives %2</source>
        <translation>une requête sur «&#xa0;%1&#xa0;» donne %2</translation>
    </message>
    <message>
        <source>%1: the query gives %2</source>
        <translation>%1&#xa0;: la requête donne %2</translation>
    </message>
    <message>
        <source>checked by %1</source>
        <translation>contrôlé par %1</translation>
    </message>
    <message>
        <source>a rule in words</source>
        <translation>une règle en toutes lettres</translation>
    </message>
    <message>
        <source>The newest data is at most %1 old</source>
        <translation>Les données les plus récentes ont au plus %1</translation>
    </message>
    <message>
        <source>Data is kept for %1</source>
        <translation>Les données sont conservées %1</translation>
    </message>
    <message>
        <source>Available %1 of the time</source>
        <translation>Disponible %1 du temps</translation>
    </message>
    <message>
        <source>Updated at intervals of %1</source>
        <translation>Mis à jour à intervalles de %1</translation>
    </message>
    <message>
        <source>Delivered until %1</source>
        <translation>Livré jusqu&apos;au %1</translation>
    </message>
    <message>
        <source>Supported until %1</source>
        <translation>Pris en charge jusqu&apos;au %1</translation>
    </message>
    <message>
        <source>Never empty</source>
        <translation>Jamais vide</translation>
    </message>
    <message>
        <source>Rarely missing</source>
        <translation>Rarement manquant</translation>
    </message>
    <message>
        <source>Only certain values</source>
        <translation>Certaines valeurs seulement</translation>
    </message>
    <message>
        <source>Matches a pattern</source>
        <translation>Correspond à un motif</translation>
    </message>
    <message>
        <source>No duplicates</source>
        <translation>Aucun doublon</translation>
    </message>
    <message>
        <source>Enough rows</source>
        <translation>Assez de lignes</translation>
    </message>
    <message>
        <source>No duplicates across columns</source>
        <translation>Aucun doublon sur plusieurs colonnes</translation>
    </message>
    <message>
        <source>SQL query</source>
        <translation>Requête SQL</translation>
    </message>
    <message>
        <source>Words only, not checked</source>
        <translation>Texte seul, non contrôlé</translation>
    </message>
    <message>
        <source>“%1” has fields of its own, which this type cannot hold. Remove them first.</source>
        <translation>«&#xa0;%1&#xa0;» a ses propres champs, que ce type ne peut contenir. Supprimez-les d&apos;abord.</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Quality rules</source>
        <translation>Règles de qualité</translation>
    </message>
    <message>
        <source>Service levels</source>
        <translation>Niveaux de service</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>Serveurs</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>Entrées</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>Sorties</translation>
    </message>
    <message>
        <source>Management ports</source>
        <translation>Ports de gestion</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Who answers for it.</source>
        <translation>Qui en répond.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Assistance</translation>
    </message>
    <message>
        <source>Access roles</source>
        <translation>Rôles d&apos;accès</translation>
    </message>
    <message>
        <source>Pricing</source>
        <translation>Tarif</translation>
    </message>
    <message>
        <source>What consumers are charged.</source>
        <translation>Ce qui est facturé aux consommateurs.</translation>
    </message>
    <message>
        <source>Change policy</source>
        <translation>Évolution</translation>
    </message>
    <message>
        <source>What you promise about future changes.</source>
        <translation>Ce que vous promettez pour les changements à venir.</translation>
    </message>
    <message>
        <source>Event guarantees</source>
        <translation>Garanties de flux</translation>
    </message>
    <message>
        <source>For streams: what consumers can count on as events arrive.</source>
        <translation>Pour les flux&#xa0;: ce sur quoi les consommateurs peuvent compter à l&apos;arrivée des événements.</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Définitions</translation>
    </message>
    <message>
        <source>Custom properties</source>
        <translation>Propriétés libres</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Rows in a database or warehouse, with a key and a promise of freshness.</source>
        <translation>Des lignes en base, avec une clé et une promesse de fraîcheur.</translation>
    </message>
    <message>
        <source>Event stream</source>
        <translation>Flux d&apos;événements</translation>
    </message>
    <message>
        <source>Messages on a topic, with guarantees of order and delivery.</source>
        <translation>Des messages sur un topic, avec garanties d&apos;ordre et de livraison.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>A CSV or Parquet file that is delivered regularly.</source>
        <translation>Un fichier CSV ou Parquet livré régulièrement.</translation>
    </message>
    <message>
        <source>Data product</source>
        <translation>Produit de données</translation>
    </message>
    <message>
        <source>Publishes contracts, and says which others they are made from.</source>
        <translation>Publie des contrats et indique de quels autres ils sont issus.</translation>
    </message>
    <message>
        <source>Dashboard, model or report</source>
        <translation>Tableau de bord, modèle ou rapport</translation>
    </message>
    <message>
        <source>Only reads contracts, and is warned when they change.</source>
        <translation>Ne fait que lire des contrats, et est averti de leurs changements.</translation>
    </message>
    <message>
        <source>Install DuckDB 1.2 or later (duckdb.org, or “conda install -c conda-forge duckdb-cli”) and put it on PATH, or name the program in MESHWRIGHT_DUCKDB.</source>
        <translation>Installez DuckDB 1.2 ou plus récent (duckdb.org, ou «&#xa0;conda install -c conda-forge duckdb-cli&#xa0;») dans le PATH, ou indiquez le programme dans MESHWRIGHT_DUCKDB.</translation>
    </message>
    <message>
        <source>DuckDB, which reads data files, was not found. %1</source>
        <translation>DuckDB, qui lit les fichiers de données, est introuvable. %1</translation>
    </message>
    <message>
        <source>%1 does not run as DuckDB. %2</source>
        <translation>%1 ne s&apos;exécute pas comme DuckDB. %2</translation>
    </message>
    <message>
        <source>%1 is DuckDB %2, which is too old. %3</source>
        <translation>%1 est DuckDB %2, qui est trop ancien. %3</translation>
    </message>
    <message>
        <source>%1 is a folder. Name a file.</source>
        <translation>%1 est un dossier. Indiquez un fichier.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check the path and its permissions.</source>
        <translation>Impossible de lire %1&#xa0;: %2. Vérifiez le chemin et ses droits.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB. Split it.</source>
        <translation>%1 dépasse la limite de %2 Mo. Scindez-le.</translation>
    </message>
    <message>
        <source>%1 is read-only and was left as it was. Make it writable and save again.</source>
        <translation>%1 est en lecture seule et reste inchangé. Rendez-le modifiable et enregistrez à nouveau.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. The file was left as it was. Free some space or check the folder&apos;s permissions, and try again.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: %2. Le fichier reste inchangé. Libérez de la place ou vérifiez les droits du dossier, puis réessayez.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Non exécuté</translation>
    </message>
    <message>
        <source>Name an owner</source>
        <translation>Nommer un responsable</translation>
    </message>
    <message>
        <source>Add a support channel</source>
        <translation>Ajouter un canal d&apos;assistance</translation>
    </message>
    <message>
        <source>State the purpose</source>
        <translation>Indiquer l&apos;objet</translation>
    </message>
    <message>
        <source>State use and limitations</source>
        <translation>Indiquer l&apos;usage et les limites</translation>
    </message>
    <message>
        <source>Describe every column</source>
        <translation>Décrire chaque colonne</translation>
    </message>
    <message>
        <source>Give every column a type</source>
        <translation>Typer chaque colonne</translation>
    </message>
    <message>
        <source>Classify every column</source>
        <translation>Classifier chaque colonne</translation>
    </message>
    <message>
        <source>Give every table a key</source>
        <translation>Donner une clé à chaque table</translation>
    </message>
    <message>
        <source>Add a quality rule</source>
        <translation>Ajouter une règle de qualité</translation>
    </message>
    <message>
        <source>Promise how fresh the data is</source>
        <translation>Promettre la fraîcheur des données</translation>
    </message>
    <message>
        <source>Say how long data is kept</source>
        <translation>Indiquer la durée de conservation</translation>
    </message>
    <message>
        <source>Say where the data is</source>
        <translation>Indiquer où sont les données</translation>
    </message>
    <message>
        <source>Mend the errors in the file</source>
        <translation>Corriger les erreurs du fichier</translation>
    </message>
    <message>
        <source>any other value</source>
        <translation>toute autre valeur</translation>
    </message>
    <message>
        <source>%1 of notice</source>
        <translation>%1 de préavis</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>Cosmetic</source>
        <translation>Cosmétique</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Sûr</translation>
    </message>
    <message>
        <source>Risky</source>
        <translation>Risqué</translation>
    </message>
    <message>
        <source>Breaking</source>
        <translation>Rupture</translation>
    </message>
    <message>
        <source>no longer deprecated</source>
        <translation>plus déprécié</translation>
    </message>
    <message>
        <source>deprecated</source>
        <translation>déprécié</translation>
    </message>
    <message>
        <source>deprecated until %1</source>
        <translation>déprécié jusqu&apos;au %1</translation>
    </message>
    <message>
        <source>%1, replaced by %2</source>
        <translation>%1, remplacé par %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>SLAs</source>
        <translation>SLA</translation>
    </message>
    <message>
        <source>servers</source>
        <translation>serveurs</translation>
    </message>
    <message>
        <source>(warns only)</source>
        <translation>(avertit seulement)</translation>
    </message>
    <message>
        <source>quality rules</source>
        <translation>règles de qualité</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>An object is removed.</source>
        <translation>Un objet est supprimé.</translation>
    </message>
    <message>
        <source>{element} was removed.</source>
        <translation>{element} a été supprimé.</translation>
    </message>
    <message>
        <source>A property is removed.</source>
        <translation>Une propriété est supprimée.</translation>
    </message>
    <message>
        <source>An object or property is renamed, or its effective physical name changes.</source>
        <translation>Un objet ou une propriété est renommé, ou son nom physique effectif change.</translation>
    </message>
    <message>
        <source>{element} was renamed from {before} to {after}.</source>
        <translation>{element} a été renommé de {before} en {after}.</translation>
    </message>
    <message>
        <source>The name changes and the physical name stays.</source>
        <translation>Le nom change et le nom physique reste.</translation>
    </message>
    <message>
        <source>{element} is now called {after}; its name in the data stays.</source>
        <translation>{element} s&apos;appelle désormais {after}&#xa0;; son nom dans les données reste.</translation>
    </message>
    <message>
        <source>An object is added.</source>
        <translation>Un objet est ajouté.</translation>
    </message>
    <message>
        <source>{element} was added.</source>
        <translation>{element} a été ajouté.</translation>
    </message>
    <message>
        <source>An optional property is added.</source>
        <translation>Une propriété facultative est ajoutée.</translation>
    </message>
    <message>
        <source>A required property is added.</source>
        <translation>Une propriété obligatoire est ajoutée.</translation>
    </message>
    <message>
        <source>{element} was added, and is required.</source>
        <translation>{element} a été ajouté, et est obligatoire.</translation>
    </message>
    <message>
        <source>An optional property becomes required.</source>
        <translation>Une propriété facultative devient obligatoire.</translation>
    </message>
    <message>
        <source>{element} is now required.</source>
        <translation>{element} est désormais obligatoire.</translation>
    </message>
    <message>
        <source>A property becomes unique.</source>
        <translation>Une propriété devient unique.</translation>
    </message>
    <message>
        <source>{element} is now unique.</source>
        <translation>{element} est désormais unique.</translation>
    </message>
    <message>
        <source>A required property becomes optional.</source>
        <translation>Une propriété obligatoire devient facultative.</translation>
    </message>
    <message>
        <source>{element} may now be empty.</source>
        <translation>{element} peut désormais être vide.</translation>
    </message>
    <message>
        <source>A property is no longer unique.</source>
        <translation>Une propriété n&apos;est plus unique.</translation>
    </message>
    <message>
        <source>{element} is no longer unique.</source>
        <translation>{element} n&apos;est plus unique.</translation>
    </message>
    <message>
        <source>The primary key changes.</source>
        <translation>La clé primaire change.</translation>
    </message>
    <message>
        <source>The primary key of {element} changed from {before} to {after}.</source>
        <translation>La clé primaire de {element} est passée de {before} à {after}.</translation>
    </message>
    <message>
        <source>A type changes to another family.</source>
        <translation>Un type change de famille.</translation>
    </message>
    <message>
        <source>{element} changed type from {before} to {after}.</source>
        <translation>Le type de {element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>A type becomes shorter, or loses digits on either side of the point.</source>
        <translation>Un type raccourcit, ou perd des chiffres avant ou après la virgule.</translation>
    </message>
    <message>
        <source>{element} was narrowed from {before} to {after}.</source>
        <translation>{element} a été réduit de {before} à {after}.</translation>
    </message>
    <message>
        <source>A type becomes longer or gains digits.</source>
        <translation>Un type s&apos;allonge ou gagne des chiffres.</translation>
    </message>
    <message>
        <source>{element} was widened from {before} to {after}.</source>
        <translation>{element} a été élargi de {before} à {after}.</translation>
    </message>
    <message>
        <source>An allowed value is added, or the list of them is dropped.</source>
        <translation>Une valeur permise est ajoutée, ou leur liste disparaît.</translation>
    </message>
    <message>
        <source>{element} may now also be {after}.</source>
        <translation>{element} peut désormais aussi valoir {after}.</translation>
    </message>
    <message>
        <source>An allowed value is removed.</source>
        <translation>Une valeur permise est retirée.</translation>
    </message>
    <message>
        <source>{element} may no longer be {before}.</source>
        <translation>{element} ne peut plus valoir {before}.</translation>
    </message>
    <message>
        <source>A range or length is loosened, or a pattern dropped.</source>
        <translation>Une plage ou une longueur est assouplie, ou un motif retiré.</translation>
    </message>
    <message>
        <source>{element} was loosened from {before} to {after}.</source>
        <translation>{element} a été assoupli de {before} à {after}.</translation>
    </message>
    <message>
        <source>A range or length is tightened, or a pattern or list of values added.</source>
        <translation>Une plage ou une longueur est resserrée, ou un motif ou une liste de valeurs ajouté.</translation>
    </message>
    <message>
        <source>{element} was tightened from {before} to {after}.</source>
        <translation>{element} a été resserré de {before} à {after}.</translation>
    </message>
    <message>
        <source>A pattern, format, time zone, granularity or transformation changes.</source>
        <translation>Un motif, format, fuseau, grain ou une transformation change.</translation>
    </message>
    <message>
        <source>{element} changed from {before} to {after}.</source>
        <translation>{element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>A quality rule is removed.</source>
        <translation>Une règle de qualité est supprimée.</translation>
    </message>
    <message>
        <source>{element} is no longer checked for {before}.</source>
        <translation>{element} n&apos;est plus contrôlé pour {before}.</translation>
    </message>
    <message>
        <source>A quality rule is loosened.</source>
        <translation>Une règle de qualité est assouplie.</translation>
    </message>
    <message>
        <source>A check of {element} was loosened from {before} to {after}.</source>
        <translation>Un contrôle de {element} a été assoupli de {before} à {after}.</translation>
    </message>
    <message>
        <source>A quality rule is added.</source>
        <translation>Une règle de qualité est ajoutée.</translation>
    </message>
    <message>
        <source>{element} is now checked for {after}.</source>
        <translation>{element} est désormais contrôlé pour {after}.</translation>
    </message>
    <message>
        <source>A quality rule is tightened.</source>
        <translation>Une règle de qualité est durcie.</translation>
    </message>
    <message>
        <source>A check of {element} was tightened from {before} to {after}.</source>
        <translation>Un contrôle de {element} a été durci de {before} à {after}.</translation>
    </message>
    <message>
        <source>A quality rule changes, and is neither stricter nor looser.</source>
        <translation>Une règle de qualité change, sans être plus stricte ni plus souple.</translation>
    </message>
    <message>
        <source>A check of {element} changed from {before} to {after}.</source>
        <translation>Un contrôle de {element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>An SLA is weakened, or the end of life is brought forward.</source>
        <translation>Un SLA est affaibli, ou la fin de vie avancée.</translation>
    </message>
    <message>
        <source>The promise for {element} was weakened from {before} to {after}.</source>
        <translation>La promesse pour {element} a été affaiblie de {before} à {after}.</translation>
    </message>
    <message>
        <source>An SLA is removed.</source>
        <translation>Un SLA est supprimé.</translation>
    </message>
    <message>
        <source>{element} no longer promises {before}.</source>
        <translation>{element} ne promet plus {before}.</translation>
    </message>
    <message>
        <source>An SLA is added.</source>
        <translation>Un SLA est ajouté.</translation>
    </message>
    <message>
        <source>{element} now promises {after}.</source>
        <translation>{element} promet désormais {after}.</translation>
    </message>
    <message>
        <source>An SLA is strengthened.</source>
        <translation>Un SLA est renforcé.</translation>
    </message>
    <message>
        <source>The promise for {element} was strengthened from {before} to {after}.</source>
        <translation>La promesse pour {element} a été renforcée de {before} à {after}.</translation>
    </message>
    <message>
        <source>The sunset of something deprecated is brought forward.</source>
        <translation>La date de retrait d&apos;un élément déprécié est avancée.</translation>
    </message>
    <message>
        <source>The sunset of {element} was brought forward from {before} to {after}.</source>
        <translation>Le retrait de {element} a été avancé du {before} au {after}.</translation>
    </message>
    <message>
        <source>The ordering, delivery or lateness of events is weakened.</source>
        <translation>L&apos;ordre, la livraison ou le retard des événements est moins garanti.</translation>
    </message>
    <message>
        <source>The guarantee for {element} was weakened from {before} to {after}.</source>
        <translation>La garantie pour {element} a été affaiblie de {before} à {after}.</translation>
    </message>
    <message>
        <source>A guarantee for events is added or strengthened.</source>
        <translation>Une garantie sur les événements est ajoutée ou renforcée.</translation>
    </message>
    <message>
        <source>The guarantee for {element} was strengthened from {before} to {after}.</source>
        <translation>La garantie pour {element} a été renforcée de {before} à {after}.</translation>
    </message>
    <message>
        <source>The status goes back to draft or proposed.</source>
        <translation>Le statut revient à brouillon ou proposé.</translation>
    </message>
    <message>
        <source>{element} went back from {before} to {after}.</source>
        <translation>{element} est revenu de {before} à {after}.</translation>
    </message>
    <message>
        <source>The status changes in any other way.</source>
        <translation>Le statut change d&apos;une autre façon.</translation>
    </message>
    <message>
        <source>{element} went from {before} to {after}.</source>
        <translation>{element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>The compatibility mode or the notice period is weakened.</source>
        <translation>Le mode de compatibilité ou le préavis est affaibli.</translation>
    </message>
    <message>
        <source>{element} was weakened from {before} to {after}.</source>
        <translation>{element} a été affaibli de {before} à {after}.</translation>
    </message>
    <message>
        <source>The compatibility mode or the notice period is strengthened.</source>
        <translation>Le mode de compatibilité ou le préavis est renforcé.</translation>
    </message>
    <message>
        <source>{element} was strengthened from {before} to {after}.</source>
        <translation>{element} a été renforcé de {before} à {after}.</translation>
    </message>
    <message>
        <source>Something is deprecated, or its deprecation is eased or withdrawn.</source>
        <translation>Un élément est déprécié, ou sa dépréciation est assouplie ou levée.</translation>
    </message>
    <message>
        <source>{element} is now {after}.</source>
        <translation>{element} est désormais {after}.</translation>
    </message>
    <message>
        <source>A server is added.</source>
        <translation>Un serveur est ajouté.</translation>
    </message>
    <message>
        <source>The server {after} was added.</source>
        <translation>Le serveur {after} a été ajouté.</translation>
    </message>
    <message>
        <source>A server is removed.</source>
        <translation>Un serveur est supprimé.</translation>
    </message>
    <message>
        <source>The server {before} was removed.</source>
        <translation>Le serveur {before} a été supprimé.</translation>
    </message>
    <message>
        <source>A server&apos;s location changes.</source>
        <translation>L&apos;emplacement d&apos;un serveur change.</translation>
    </message>
    <message>
        <source>The data of {element} moved from {before} to {after}.</source>
        <translation>Les données de {element} sont passées de {before} à {after}.</translation>
    </message>
    <message>
        <source>A contract is new.</source>
        <translation>Un contrat est nouveau.</translation>
    </message>
    <message>
        <source>{element} is new.</source>
        <translation>{element} est nouveau.</translation>
    </message>
    <message>
        <source>A contract is retired.</source>
        <translation>Un contrat est retiré.</translation>
    </message>
    <message>
        <source>{element} was retired.</source>
        <translation>{element} a été retiré.</translation>
    </message>
    <message>
        <source>A contract is deleted.</source>
        <translation>Un contrat est supprimé.</translation>
    </message>
    <message>
        <source>{element} was deleted.</source>
        <translation>{element} a été supprimé.</translation>
    </message>
    <message>
        <source>A classification, the access roles or the permitted use changes.</source>
        <translation>Une classification, les rôles d&apos;accès ou l&apos;usage permis changent.</translation>
    </message>
    <message>
        <source>Access to {element} changed from {before} to {after}.</source>
        <translation>L&apos;accès à {element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>A description, tag, team or example changes.</source>
        <translation>Une description, étiquette, équipe ou un exemple change.</translation>
    </message>
    <message>
        <source>Documentation of {element} changed.</source>
        <translation>La documentation de {element} a changé.</translation>
    </message>
    <message>
        <source>The order changes.</source>
        <translation>L&apos;ordre change.</translation>
    </message>
    <message>
        <source>The {after} of {element} are in another order.</source>
        <translation>Les {after} de {element} sont dans un autre ordre.</translation>
    </message>
    <message>
        <source>The same thing is written another way.</source>
        <translation>La même chose est écrite autrement.</translation>
    </message>
    <message>
        <source>{element} was respelled from {before} to {after}.</source>
        <translation>{element} s&apos;écrit {after} au lieu de {before}.</translation>
    </message>
    <message>
        <source>A change that no other rule knows.</source>
        <translation>Un changement qu&apos;aucune autre règle ne connaît.</translation>
    </message>
    <message>
        <source>properties</source>
        <translation>propriétés</translation>
    </message>
    <message>
        <source>objects</source>
        <translation>objets</translation>
    </message>
    <message>
        <source>No status</source>
        <translation>Sans statut</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>Proposé</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Actif</translation>
    </message>
    <message>
        <source>Deprecated</source>
        <translation>Déprécié</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>ODCS has no top-level “%1” of this kind; it is kept as a custom property and is not checked.</source>
        <translation>ODCS n&apos;a pas de «&#xa0;%1&#xa0;» de ce genre au premier niveau&#xa0;; il est gardé comme propriété libre et n&apos;est pas contrôlé.</translation>
    </message>
    <message>
        <source>The server “%1” lacks what ODCS asks of the type “%2”, and became a custom server.</source>
        <translation>Il manque au serveur «&#xa0;%1&#xa0;» ce qu&apos;ODCS exige du type «&#xa0;%2&#xa0;»&#xa0;; il est devenu un serveur custom.</translation>
    </message>
    <message>
        <source>The definition “%1” is not in this file, so the field has only what it says itself.</source>
        <translation>La définition «&#xa0;%1&#xa0;» n&apos;est pas dans ce fichier&#xa0;; le champ n&apos;a donc que ses propres attributs.</translation>
    </message>
    <message>
        <source>Nested fields were cut off below “%1”: definitions repeat without end.</source>
        <translation>Les champs imbriqués ont été coupés sous «&#xa0;%1&#xa0;»&#xa0;: les définitions se répètent sans fin.</translation>
    </message>
    <message>
        <source>The quality rule on line %1 is incomplete and became a text rule.</source>
        <translation>La règle de qualité de la ligne %1 est incomplète et devient une règle textuelle.</translation>
    </message>
    <message>
        <source>“%1” on line %2 has no place in ODCS 3 and was left out.</source>
        <translation>«&#xa0;%1&#xa0;» à la ligne %2 n&apos;a pas sa place dans ODCS 3 et a été omis.</translation>
    </message>
    <message>
        <source>“%1” was left out: a contract holds no credentials.</source>
        <translation>«&#xa0;%1&#xa0;» a été omis&#xa0;: un contrat ne contient pas d&apos;identifiants.</translation>
    </message>
    <message>
        <source>The file has no %1; “%2” was filled in.</source>
        <translation>Le fichier n&apos;a pas de %1&#xa0;; «&#xa0;%2&#xa0;» a été mis à la place.</translation>
    </message>
    <message>
        <source>%1 is not a data contract: it lacks the line “kind: DataContract”.</source>
        <translation>%1 n&apos;est pas un contrat de données&#xa0;: la ligne «&#xa0;kind: DataContract&#xa0;» manque.</translation>
    </message>
    <message>
        <source>Custom property</source>
        <translation>Propriété libre</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>What your company calls this setting.</source>
        <translation>Le nom que votre entreprise donne à ce réglage.</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Text, a number, true or false.</source>
        <translation>Du texte, un nombre, true ou false.</translation>
    </message>
    <message>
        <source>Vendor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>The tool that this setting is meant for.</source>
        <translation>L&apos;outil auquel ce réglage est destiné.</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Définition</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Where the definition can be read.</source>
        <translation>Où lire la définition.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>What the reader finds there.</source>
        <translation>Ce que le lecteur y trouve.</translation>
    </message>
    <message>
        <source>Synonym</source>
        <translation>Synonyme</translation>
    </message>
    <message>
        <source>Other name</source>
        <translation>Autre nom</translation>
    </message>
    <message>
        <source>What else people call it.</source>
        <translation>Comment on l&apos;appelle aussi.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language of that name, such as fr-CA.</source>
        <translation>La langue de ce nom, comme fr-CA.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>The team or glossary that uses that name.</source>
        <translation>L&apos;équipe ou le glossaire qui emploie ce nom.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Whether that name is still in use.</source>
        <translation>Si ce nom est encore employé.</translation>
    </message>
    <message>
        <source>Stable id</source>
        <translation>Id stable</translation>
    </message>
    <message>
        <source>A name for referring to this entry.</source>
        <translation>Un nom pour désigner cette entrée.</translation>
    </message>
    <message>
        <source>Verified statement</source>
        <translation>Affirmation vérifiée</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Something that people ask of this data.</source>
        <translation>Une question que l&apos;on pose à ces données.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>The answer that you vouch for.</source>
        <translation>La réponse dont vous vous portez garant.</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>Contrainte</translation>
    </message>
    <message>
        <source>What must not be done with this data.</source>
        <translation>Ce qu&apos;il ne faut pas faire de ces données.</translation>
    </message>
    <message>
        <source>Guidance</source>
        <translation>Conseils</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instructions</translation>
    </message>
    <message>
        <source>How an assistant or a newcomer should read this data.</source>
        <translation>Comment un assistant ou un nouveau venu doit lire ces données.</translation>
    </message>
    <message>
        <source>Verified statements</source>
        <translation>Affirmations vérifiées</translation>
    </message>
    <message>
        <source>Questions with answers known to be right.</source>
        <translation>Des questions dont la réponse est avérée.</translation>
    </message>
    <message>
        <source>Constraints</source>
        <translation>Contraintes</translation>
    </message>
    <message>
        <source>Uses that give wrong answers or are not allowed.</source>
        <translation>Les usages qui donnent de mauvaises réponses ou sont interdits.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>What this data is and why it exists. Consumers read this first.</source>
        <translation>Ce que sont ces données et pourquoi elles existent. Les consommateurs lisent ceci en premier.</translation>
    </message>
    <message>
        <source>Permitted use</source>
        <translation>Usage permis</translation>
    </message>
    <message>
        <source>What consumers may do with it, and how it is best read.</source>
        <translation>Ce que les consommateurs peuvent en faire, et comment bien les lire.</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>What it must not be used for, and what it leaves out.</source>
        <translation>Ce à quoi elles ne doivent pas servir, et ce qu&apos;elles omettent.</translation>
    </message>
    <message>
        <source>Team member</source>
        <translation>Membre de l&apos;équipe</translation>
    </message>
    <message>
        <source>Email or user name</source>
        <translation>E-mail ou identifiant</translation>
    </message>
    <message>
        <source>How to reach this person or group.</source>
        <translation>Comment joindre cette personne ou ce groupe.</translation>
    </message>
    <message>
        <source>The name to show.</source>
        <translation>Le nom à afficher.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>The owner is the one who is told when a source changes.</source>
        <translation>Le responsable (owner) est averti quand une source change.</translation>
    </message>
    <message>
        <source>Joined</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>The first day in this role, as 2026-01-31.</source>
        <translation>Le premier jour dans ce rôle, sous la forme 2026-01-31.</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>The last day in this role.</source>
        <translation>Le dernier jour dans ce rôle.</translation>
    </message>
    <message>
        <source>Succeeded by</source>
        <translation>Successeur</translation>
    </message>
    <message>
        <source>Who took over.</source>
        <translation>Qui a pris le relais.</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Nom de l&apos;équipe</translation>
    </message>
    <message>
        <source>Shown as the owner wherever this appears.</source>
        <translation>Affiché partout comme responsable.</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Membres</translation>
    </message>
    <message>
        <source>The people or groups who answer for it.</source>
        <translation>Les personnes ou groupes qui en répondent.</translation>
    </message>
    <message>
        <source>Support channel</source>
        <translation>Canal d&apos;assistance</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Its name, such as #sales-data.</source>
        <translation>Son nom, comme #sales-data.</translation>
    </message>
    <message>
        <source>A web address, or mailto: and an email address.</source>
        <translation>Une adresse web, ou mailto: suivi d&apos;une adresse e-mail.</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Outil</translation>
    </message>
    <message>
        <source>Where the conversation takes place.</source>
        <translation>Où se tient la conversation.</translation>
    </message>
    <message>
        <source>Used for</source>
        <translation>Sert à</translation>
    </message>
    <message>
        <source>Questions, announcements or reports of faults.</source>
        <translation>Questions, annonces ou signalements d&apos;incidents.</translation>
    </message>
    <message>
        <source>Invitation link</source>
        <translation>Lien d&apos;invitation</translation>
    </message>
    <message>
        <source>Where to ask to be let in.</source>
        <translation>Où demander à y entrer.</translation>
    </message>
    <message>
        <source>What it means, in words that a consumer understands.</source>
        <translation>Ce que cela signifie, en des termes qu&apos;un consommateur comprend.</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Words to find and group it by.</source>
        <translation>Des mots pour le trouver et le regrouper.</translation>
    </message>
    <message>
        <source>Links to the glossary, code or guide that has the last word.</source>
        <translation>Liens vers le glossaire, le code ou le guide qui fait foi.</translation>
    </message>
    <message>
        <source>Anything else that your company or its tools record.</source>
        <translation>Tout ce que votre entreprise ou ses outils consignent en plus.</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>Synonymes</translation>
    </message>
    <message>
        <source>Other names that people search for.</source>
        <translation>D&apos;autres noms sous lesquels on le cherche.</translation>
    </message>
    <message>
        <source>Advice for assistants and newcomers who query this data.</source>
        <translation>Conseils aux assistants et nouveaux venus qui interrogent ces données.</translation>
    </message>
    <message>
        <source>Still delivered, but consumers should move off it.</source>
        <translation>Encore livré, mais les consommateurs doivent s&apos;en détacher.</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Date de retrait</translation>
    </message>
    <message>
        <source>The day from which it may be removed, as 2026-01-31.</source>
        <translation>Le jour à partir duquel il peut être supprimé, sous la forme 2026-01-31.</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Remplacé par</translation>
    </message>
    <message>
        <source>What consumers should read instead.</source>
        <translation>Ce que les consommateurs doivent lire à la place.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Norme</translation>
    </message>
    <message>
        <source>The version of the open standard that this file follows.</source>
        <translation>La version de la norme ouverte que suit ce fichier.</translation>
    </message>
    <message>
        <source>Tells tools what this file is.</source>
        <translation>Indique aux outils ce qu&apos;est ce fichier.</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>What other files refer to it by, such as sales.orders. It is the same in every version.</source>
        <translation>Ce par quoi les autres fichiers le désignent, comme sales.orders. Identique dans chaque version.</translation>
    </message>
    <message>
        <source>The title that people see.</source>
        <translation>Le titre que l&apos;on voit.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Three numbers, such as 1.2.0. Publishing raises a contract&apos;s version for you.</source>
        <translation>Trois nombres, comme 1.2.0. La publication monte la version d&apos;un contrat pour vous.</translation>
    </message>
    <message>
        <source>Consumers can rely on it once it is active. A draft may change freely.</source>
        <translation>Les consommateurs peuvent s&apos;y fier dès qu&apos;il est actif. Un brouillon change librement.</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>The part of the business that owns it, such as sales.</source>
        <translation>La partie de l&apos;entreprise qui le possède, comme les ventes.</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Entité</translation>
    </message>
    <message>
        <source>The company or brand that the data belongs to.</source>
        <translation>L&apos;entreprise ou la marque à qui appartiennent les données.</translation>
    </message>
    <message>
        <source>Purpose and terms of use.</source>
        <translation>Objet et conditions d&apos;utilisation.</translation>
    </message>
    <message>
        <source>Support channels</source>
        <translation>Canaux d&apos;assistance</translation>
    </message>
    <message>
        <source>Where consumers ask questions and report faults.</source>
        <translation>Où les consommateurs posent leurs questions et signalent les incidents.</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Prix</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Montant</translation>
    </message>
    <message>
        <source>What one unit costs a consumer.</source>
        <translation>Ce qu&apos;une unité coûte à un consommateur.</translation>
    </message>
    <message>
        <source>Currency</source>
        <translation>Devise</translation>
    </message>
    <message>
        <source>A three-letter code.</source>
        <translation>Un code de trois lettres.</translation>
    </message>
    <message>
        <source>Per</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>What the amount buys, such as a gigabyte or a month.</source>
        <translation>Ce que le montant achète, comme un gigaoctet ou un mois.</translation>
    </message>
    <message>
        <source>Compatibility</source>
        <translation>Compatibilité</translation>
    </message>
    <message>
        <source>Which changes count as breaking. Left empty, the repository decides.</source>
        <translation>Quels changements sont des ruptures. Si vide, le dépôt décide.</translation>
    </message>
    <message>
        <source>Forward: today&apos;s consumers can read tomorrow&apos;s data</source>
        <translation>Ascendante&#xa0;: les consommateurs actuels lisent les données futures</translation>
    </message>
    <message>
        <source>Backward: old data satisfies the new contract</source>
        <translation>Descendante&#xa0;: les anciennes données respectent le nouveau contrat</translation>
    </message>
    <message>
        <source>Full: both</source>
        <translation>Totale&#xa0;: les deux</translation>
    </message>
    <message>
        <source>None: nothing is worse than risky</source>
        <translation>Aucune&#xa0;: rien n&apos;est pire que risqué</translation>
    </message>
    <message>
        <source>Forward, against every earlier version</source>
        <translation>Ascendante, avec chaque version antérieure</translation>
    </message>
    <message>
        <source>Backward, against every earlier version</source>
        <translation>Descendante, avec chaque version antérieure</translation>
    </message>
    <message>
        <source>Full, against every earlier version</source>
        <translation>Totale, avec chaque version antérieure</translation>
    </message>
    <message>
        <source>Notice period</source>
        <translation>Préavis</translation>
    </message>
    <message>
        <source>For a deprecated contract: the day from which it may be retired.</source>
        <translation>Pour un contrat déprécié&#xa0;: le jour à partir duquel il peut être retiré.</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Whether events arrive in the order in which they happened.</source>
        <translation>Si les événements arrivent dans l&apos;ordre où ils se sont produits.</translation>
    </message>
    <message>
        <source>All events are in order</source>
        <translation>Tous les événements sont dans l&apos;ordre</translation>
    </message>
    <message>
        <source>Events with the same key are in order</source>
        <translation>Les événements de même clé sont dans l&apos;ordre</translation>
    </message>
    <message>
        <source>No order is promised</source>
        <translation>Aucun ordre n&apos;est promis</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Livraison</translation>
    </message>
    <message>
        <source>Whether an event can be lost or arrive twice.</source>
        <translation>Si un événement peut se perdre ou arriver deux fois.</translation>
    </message>
    <message>
        <source>Exactly once</source>
        <translation>Exactement une fois</translation>
    </message>
    <message>
        <source>At least once: repeats are possible</source>
        <translation>Au moins une fois&#xa0;: répétitions possibles</translation>
    </message>
    <message>
        <source>At most once: losses are possible</source>
        <translation>Au plus une fois&#xa0;: pertes possibles</translation>
    </message>
    <message>
        <source>Latest arrival</source>
        <translation>Retard maximal</translation>
    </message>
    <message>
        <source>Access role</source>
        <translation>Rôle d&apos;accès</translation>
    </message>
    <message>
        <source>Its name in your access system.</source>
        <translation>Son nom dans votre système d&apos;accès.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Accès</translation>
    </message>
    <message>
        <source>What the role may do.</source>
        <translation>Ce que le rôle peut faire.</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>Approuvé par</translation>
    </message>
    <message>
        <source>Who grants this role.</source>
        <translation>Qui accorde ce rôle.</translation>
    </message>
    <message>
        <source>Second approval by</source>
        <translation>Seconde approbation par</translation>
    </message>
    <message>
        <source>Who else must agree.</source>
        <translation>Qui d&apos;autre doit donner son accord.</translation>
    </message>
    <message>
        <source>Service level</source>
        <translation>Niveau de service</translation>
    </message>
    <message>
        <source>Promise</source>
        <translation>Promesse</translation>
    </message>
    <message>
        <source>What you commit to.</source>
        <translation>Ce à quoi vous vous engagez.</translation>
    </message>
    <message>
        <source>Freshness: the newest data is at most this old</source>
        <translation>Fraîcheur&#xa0;: âge maximal des données les plus récentes</translation>
    </message>
    <message>
        <source>Frequency: it is updated this often</source>
        <translation>Fréquence&#xa0;: rythme des mises à jour</translation>
    </message>
    <message>
        <source>Availability: it can be read this share of the time</source>
        <translation>Disponibilité&#xa0;: part du temps où c&apos;est lisible</translation>
    </message>
    <message>
        <source>Retention: data is kept this long</source>
        <translation>Conservation&#xa0;: durée de garde des données</translation>
    </message>
    <message>
        <source>Ready by: the time of day of each delivery</source>
        <translation>Prêt à&#xa0;: l&apos;heure de chaque livraison</translation>
    </message>
    <message>
        <source>Time to detect a fault</source>
        <translation>Délai de détection d&apos;un incident</translation>
    </message>
    <message>
        <source>Time to tell consumers of a fault</source>
        <translation>Délai pour avertir les consommateurs</translation>
    </message>
    <message>
        <source>Time to repair a fault</source>
        <translation>Délai de réparation d&apos;un incident</translation>
    </message>
    <message>
        <source>Available from this date</source>
        <translation>Disponible à partir de cette date</translation>
    </message>
    <message>
        <source>Supported until this date</source>
        <translation>Pris en charge jusqu&apos;à cette date</translation>
    </message>
    <message>
        <source>Delivered until this date</source>
        <translation>Livré jusqu&apos;à cette date</translation>
    </message>
    <message>
        <source>A number, or a date for promises that are one.</source>
        <translation>Un nombre, ou une date pour les promesses qui en sont une.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>What the number counts.</source>
        <translation>Ce que compte le nombre.</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>heures</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>years</source>
        <translation>ans</translation>
    </message>
    <message>
        <source>percent</source>
        <translation>pour cent</translation>
    </message>
    <message>
        <source>Measured on</source>
        <translation>Mesuré sur</translation>
    </message>
    <message>
        <source>The date or time column by which age is judged.</source>
        <translation>La colonne de date ou d&apos;heure qui détermine l&apos;âge.</translation>
    </message>
    <message>
        <source>Second value</source>
        <translation>Seconde valeur</translation>
    </message>
    <message>
        <source>For promises that need two values.</source>
        <translation>Pour les promesses qui demandent deux valeurs.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Why this promise matters.</source>
        <translation>Pourquoi cette promesse compte.</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Ordonnanceur</translation>
    </message>
    <message>
        <source>The tool that runs the check, such as cron.</source>
        <translation>L&apos;outil qui lance le contrôle, comme cron.</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Planification</translation>
    </message>
    <message>
        <source>When it runs, in that tool&apos;s notation.</source>
        <translation>Quand il s&apos;exécute, dans la notation de cet outil.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>The name of the product that delivers it. A product file says this better.</source>
        <translation>Le nom du produit qui le livre. Un fichier de produit le dit mieux.</translation>
    </message>
    <message>
        <source>Where the data can be read. Never write a password here.</source>
        <translation>Où lire les données. N&apos;écrivez jamais de mot de passe ici.</translation>
    </message>
    <message>
        <source>The tables, topics or files, with their columns.</source>
        <translation>Les tables, topics ou fichiers, avec leurs colonnes.</translation>
    </message>
    <message>
        <source>Measured on, by default</source>
        <translation>Mesuré par défaut sur</translation>
    </message>
    <message>
        <source>The column for service levels that name none.</source>
        <translation>La colonne des niveaux de service qui n&apos;en nomment aucune.</translation>
    </message>
    <message>
        <source>How fresh and available the data is, and how long it is kept.</source>
        <translation>La fraîcheur et la disponibilité des données, et leur durée de conservation.</translation>
    </message>
    <message>
        <source>What a consumer must be granted to read the data.</source>
        <translation>Ce qu&apos;il faut accorder à un consommateur pour lire les données.</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créé</translation>
    </message>
    <message>
        <source>When it was first written, as 2026-01-31T09:00:00Z.</source>
        <translation>Quand il a été écrit, sous la forme 2026-01-31T09:00:00Z.</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>The least value allowed.</source>
        <translation>La plus petite valeur permise.</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>The greatest value allowed.</source>
        <translation>La plus grande valeur permise.</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Au-dessus de</translation>
    </message>
    <message>
        <source>Values must be greater than this.</source>
        <translation>Les valeurs doivent être supérieures à ceci.</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>En dessous de</translation>
    </message>
    <message>
        <source>Values must be less than this.</source>
        <translation>Les valeurs doivent être inférieures à ceci.</translation>
    </message>
    <message>
        <source>Minimum itself is not allowed</source>
        <translation>Le minimum lui-même est exclu</translation>
    </message>
    <message>
        <source>Values must be greater than the minimum.</source>
        <translation>Les valeurs doivent dépasser le minimum.</translation>
    </message>
    <message>
        <source>Maximum itself is not allowed</source>
        <translation>Le maximum lui-même est exclu</translation>
    </message>
    <message>
        <source>Values must be less than the maximum.</source>
        <translation>Les valeurs doivent rester sous le maximum.</translation>
    </message>
    <message>
        <source>Multiple of</source>
        <translation>Multiple de</translation>
    </message>
    <message>
        <source>Values move in steps of this, such as 0.01.</source>
        <translation>Les valeurs vont par pas de cette taille, comme 0,01.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>How many bits hold a value.</source>
        <translation>Le nombre de bits d&apos;une valeur.</translation>
    </message>
    <message>
        <source>Written as</source>
        <translation>Écrit comme</translation>
    </message>
    <message>
        <source>The spelling in text files, such as dd.MM.yyyy.</source>
        <translation>L&apos;écriture dans les fichiers texte, comme dd.MM.yyyy.</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Longueur minimale</translation>
    </message>
    <message>
        <source>The fewest characters allowed.</source>
        <translation>Le plus petit nombre de caractères permis.</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>Longueur maximale</translation>
    </message>
    <message>
        <source>The most characters allowed.</source>
        <translation>Le plus grand nombre de caractères permis.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>A regular expression that valid values match.</source>
        <translation>Une expression régulière que respectent les valeurs valides.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>A well-known kind of text.</source>
        <translation>Un genre de texte bien connu.</translation>
    </message>
    <message>
        <source>Has a time zone</source>
        <translation>Avec fuseau horaire</translation>
    </message>
    <message>
        <source>Each value says which zone it is in.</source>
        <translation>Chaque valeur indique son fuseau.</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Fuseau horaire</translation>
    </message>
    <message>
        <source>The zone of values that name none, such as Europe/Berlin.</source>
        <translation>Le fuseau des valeurs qui n&apos;en indiquent pas, comme Europe/Paris.</translation>
    </message>
    <message>
        <source>Fewest fields</source>
        <translation>Minimum de champs</translation>
    </message>
    <message>
        <source>How many fields must be filled.</source>
        <translation>Combien de champs doivent être remplis.</translation>
    </message>
    <message>
        <source>Most fields</source>
        <translation>Maximum de champs</translation>
    </message>
    <message>
        <source>How many fields may be filled.</source>
        <translation>Combien de champs peuvent être remplis.</translation>
    </message>
    <message>
        <source>Required fields</source>
        <translation>Champs obligatoires</translation>
    </message>
    <message>
        <source>The fields that are always filled.</source>
        <translation>Les champs toujours remplis.</translation>
    </message>
    <message>
        <source>Fewest items</source>
        <translation>Minimum d&apos;éléments</translation>
    </message>
    <message>
        <source>The shortest list allowed.</source>
        <translation>La plus courte liste permise.</translation>
    </message>
    <message>
        <source>Most items</source>
        <translation>Maximum d&apos;éléments</translation>
    </message>
    <message>
        <source>The longest list allowed.</source>
        <translation>La plus longue liste permise.</translation>
    </message>
    <message>
        <source>No item twice</source>
        <translation>Aucun élément en double</translation>
    </message>
    <message>
        <source>Within one list, all items differ.</source>
        <translation>Dans une liste, tous les éléments diffèrent.</translation>
    </message>
    <message>
        <source>Dimensions</source>
        <translation>Dimensions</translation>
    </message>
    <message>
        <source>How many numbers each vector has.</source>
        <translation>Combien de nombres compte chaque vecteur.</translation>
    </message>
    <message>
        <source>Element type</source>
        <translation>Type des éléments</translation>
    </message>
    <message>
        <source>The type of those numbers.</source>
        <translation>Le type de ces nombres.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>How two vectors are compared.</source>
        <translation>Comment deux vecteurs sont comparés.</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalisé</translation>
    </message>
    <message>
        <source>Every vector has length 1.</source>
        <translation>Chaque vecteur est de longueur 1.</translation>
    </message>
    <message>
        <source>Embedding model</source>
        <translation>Modèle de plongement</translation>
    </message>
    <message>
        <source>The model that made the vectors.</source>
        <translation>Le modèle qui a produit les vecteurs.</translation>
    </message>
    <message>
        <source>Model version</source>
        <translation>Version du modèle</translation>
    </message>
    <message>
        <source>Vectors of different versions cannot be compared.</source>
        <translation>Les vecteurs de versions différentes ne sont pas comparables.</translation>
    </message>
    <message>
        <source>What every value must satisfy.</source>
        <translation>Ce que chaque valeur doit respecter.</translation>
    </message>
    <message>
        <source>What this product calls the port.</source>
        <translation>Le nom que ce produit donne au port.</translation>
    </message>
    <message>
        <source>1.0.0 follows the newest version that starts with 1.</source>
        <translation>1.0.0 suit la plus récente version commençant par 1.</translation>
    </message>
    <message>
        <source>Input port</source>
        <translation>Port d&apos;entrée</translation>
    </message>
    <message>
        <source>The contract that this product reads.</source>
        <translation>Le contrat que lit ce produit.</translation>
    </message>
    <message>
        <source>Fields used</source>
        <translation>Champs utilisés</translation>
    </message>
    <message>
        <source>Name them, and you are warned only when one of them changes.</source>
        <translation>Nommez-les, et vous ne serez averti que si l&apos;un d&apos;eux change.</translation>
    </message>
    <message>
        <source>Why this product needs the data. The owner reads this.</source>
        <translation>Pourquoi ce produit a besoin des données. Le responsable le lit.</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>Approbation</translation>
    </message>
    <message>
        <source>The owner&apos;s answer. Left empty, it counts as approved.</source>
        <translation>La réponse du responsable. Vide, elle vaut approbation.</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Demandé</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Input contract</source>
        <translation>Contrat d&apos;entrée</translation>
    </message>
    <message>
        <source>A contract that this output is made from.</source>
        <translation>Un contrat dont cette sortie est issue.</translation>
    </message>
    <message>
        <source>Bill of materials</source>
        <translation>Nomenclature</translation>
    </message>
    <message>
        <source>Where the list of software is kept.</source>
        <translation>Où se trouve la liste des logiciels.</translation>
    </message>
    <message>
        <source>How that list is kept.</source>
        <translation>Comment cette liste est tenue.</translation>
    </message>
    <message>
        <source>Output port</source>
        <translation>Port de sortie</translation>
    </message>
    <message>
        <source>The contract that this product publishes.</source>
        <translation>Le contrat que publie ce produit.</translation>
    </message>
    <message>
        <source>How the data is delivered.</source>
        <translation>Comment les données sont livrées.</translation>
    </message>
    <message>
        <source>Made from</source>
        <translation>Issu de</translation>
    </message>
    <message>
        <source>The contracts that feed this output.</source>
        <translation>Les contrats qui alimentent cette sortie.</translation>
    </message>
    <message>
        <source>Bills of materials</source>
        <translation>Nomenclatures</translation>
    </message>
    <message>
        <source>Lists of the software that produces it.</source>
        <translation>Les listes des logiciels qui la produisent.</translation>
    </message>
    <message>
        <source>Management port</source>
        <translation>Port de gestion</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Offre</translation>
    </message>
    <message>
        <source>What operators get from it.</source>
        <translation>Ce que les exploitants en tirent.</translation>
    </message>
    <message>
        <source>How it is reached.</source>
        <translation>Comment on l&apos;atteint.</translation>
    </message>
    <message>
        <source>Its address.</source>
        <translation>Son adresse.</translation>
    </message>
    <message>
        <source>The topic, for a port that is one.</source>
        <translation>Le topic, si le port en est un.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produit</translation>
    </message>
    <message>
        <source>Kind of product</source>
        <translation>Genre de produit</translation>
    </message>
    <message>
        <source>Picks its icon in the lineage.</source>
        <translation>Détermine son icône dans le lignage.</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>Jeu de données</translation>
    </message>
    <message>
        <source>Dashboard</source>
        <translation>Tableau de bord</translation>
    </message>
    <message>
        <source>Machine-learning model</source>
        <translation>Modèle d&apos;apprentissage</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
    <message>
        <source>The contracts that this product reads.</source>
        <translation>Les contrats que lit ce produit.</translation>
    </message>
    <message>
        <source>The contracts that it publishes. A dashboard or report has none.</source>
        <translation>Les contrats qu&apos;il publie. Un tableau de bord ou un rapport n&apos;en a pas.</translation>
    </message>
    <message>
        <source>Where operators watch and steer it.</source>
        <translation>Où les exploitants le surveillent et le pilotent.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>Allowed values</source>
        <translation>Valeurs permises</translation>
    </message>
    <message>
        <source>Any other value counts as invalid.</source>
        <translation>Toute autre valeur est invalide.</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>Aussi manquant</translation>
    </message>
    <message>
        <source>Values that stand for nothing, such as N/A.</source>
        <translation>Les valeurs qui ne signifient rien, comme N/A.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>The columns that together must not repeat.</source>
        <translation>Les colonnes qui, ensemble, ne doivent pas se répéter.</translation>
    </message>
    <message>
        <source>The limit that the measured number must keep.</source>
        <translation>La limite que doit respecter le nombre mesuré.</translation>
    </message>
    <message>
        <source>Exactly</source>
        <translation>Exactement</translation>
    </message>
    <message>
        <source>Anything but</source>
        <translation>Tout sauf</translation>
    </message>
    <message>
        <source>More than</source>
        <translation>Plus de</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>Fewer than</source>
        <translation>Moins de</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Au plus</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Not between</source>
        <translation>Pas entre</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>What is measured.</source>
        <translation>Ce qui est mesuré.</translation>
    </message>
    <message>
        <source>Empty values</source>
        <translation>Valeurs vides</translation>
    </message>
    <message>
        <source>Missing values</source>
        <translation>Valeurs manquantes</translation>
    </message>
    <message>
        <source>Invalid values</source>
        <translation>Valeurs invalides</translation>
    </message>
    <message>
        <source>Duplicates</source>
        <translation>Doublons</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>What is measured, as ODCS 3.0 names it.</source>
        <translation>Ce qui est mesuré, selon le nom d&apos;ODCS 3.0.</translation>
    </message>
    <message>
        <source>What the measurement needs to know.</source>
        <translation>Ce que la mesure doit savoir.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Requête</translation>
    </message>
    <message>
        <source>One SELECT that gives one number. Write {object} for the table and {property} for the column.</source>
        <translation>Un SELECT qui donne un nombre. Écrivez {object} pour la table et {property} pour la colonne.</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>The tool that runs this rule.</source>
        <translation>L&apos;outil qui exécute cette règle.</translation>
    </message>
    <message>
        <source>Implementation</source>
        <translation>Implémentation</translation>
    </message>
    <message>
        <source>The rule, as that tool wants it written.</source>
        <translation>La règle, telle que cet outil veut qu&apos;on l&apos;écrive.</translation>
    </message>
    <message>
        <source>Quality rule</source>
        <translation>Règle de qualité</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>How the rule is checked.</source>
        <translation>Comment la règle est contrôlée.</translation>
    </message>
    <message>
        <source>Built-in measurement</source>
        <translation>Mesure intégrée</translation>
    </message>
    <message>
        <source>Another tool</source>
        <translation>Un autre outil</translation>
    </message>
    <message>
        <source>Whether the limit counts rows or a share of all rows.</source>
        <translation>Si la limite compte des lignes ou une part de toutes les lignes.</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>lignes</translation>
    </message>
    <message>
        <source>If broken</source>
        <translation>En cas d&apos;écart</translation>
    </message>
    <message>
        <source>A warning is reported and does not fail the run.</source>
        <translation>Un avertissement est signalé sans faire échouer l&apos;exécution.</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Échouer</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>Avertir</translation>
    </message>
    <message>
        <source>A short title for results.</source>
        <translation>Un titre court pour les résultats.</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>Dimension</translation>
    </message>
    <message>
        <source>The side of quality that results are grouped by.</source>
        <translation>L&apos;aspect de la qualité selon lequel les résultats sont groupés.</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Exactitude</translation>
    </message>
    <message>
        <source>Completeness</source>
        <translation>Complétude</translation>
    </message>
    <message>
        <source>Conformity</source>
        <translation>Conformité</translation>
    </message>
    <message>
        <source>Consistency</source>
        <translation>Cohérence</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Timeliness</source>
        <translation>Actualité</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>Unicité</translation>
    </message>
    <message>
        <source>Business impact</source>
        <translation>Impact métier</translation>
    </message>
    <message>
        <source>What goes wrong when the rule is broken.</source>
        <translation>Ce qui se passe mal quand la règle est enfreinte.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>The kind of check, such as reconciliation.</source>
        <translation>Le genre de contrôle, comme reconciliation.</translation>
    </message>
    <message>
        <source>Allowed value</source>
        <translation>Valeur permise</translation>
    </message>
    <message>
        <source>As it stands in the data.</source>
        <translation>Telle qu&apos;elle figure dans les données.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>As it is shown to people.</source>
        <translation>Telle qu&apos;elle est affichée.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Dictionnaire</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>What entries are looked up by.</source>
        <translation>Ce par quoi on cherche les entrées.</translation>
    </message>
    <message>
        <source>What each entry holds.</source>
        <translation>Ce que contient chaque entrée.</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>The parts of this value.</source>
        <translation>Les parties de cette valeur.</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>What each entry of the list is.</source>
        <translation>Ce qu&apos;est chaque élément de la liste.</translation>
    </message>
    <message>
        <source>The types of its keys and values.</source>
        <translation>Les types de ses clés et valeurs.</translation>
    </message>
    <message>
        <source>Refers to</source>
        <translation>Fait référence à</translation>
    </message>
    <message>
        <source>The column in which every value must be found.</source>
        <translation>La colonne où chaque valeur doit se trouver.</translation>
    </message>
    <message>
        <source>The standard knows only foreign keys.</source>
        <translation>La norme ne connaît que les clés étrangères.</translation>
    </message>
    <message>
        <source>Name in the data</source>
        <translation>Nom dans les données</translation>
    </message>
    <message>
        <source>Fill this in if the database or file uses another name.</source>
        <translation>À remplir si la base ou le fichier emploie un autre nom.</translation>
    </message>
    <message>
        <source>Business name</source>
        <translation>Nom métier</translation>
    </message>
    <message>
        <source>What people call it in conversation.</source>
        <translation>Comment on l&apos;appelle à l&apos;oral.</translation>
    </message>
    <message>
        <source>What must be true of the data.</source>
        <translation>Ce qui doit être vrai des données.</translation>
    </message>
    <message>
        <source>The column&apos;s name. Renaming it breaks those who read it.</source>
        <translation>Le nom de la colonne. La renommer casse ceux qui la lisent.</translation>
    </message>
    <message>
        <source>The kind of value, whatever stores it.</source>
        <translation>Le genre de valeur, quel que soit son stockage.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Nombre entier</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>Date et heure</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Group of fields</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vecteur</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Stocké comme</translation>
    </message>
    <message>
        <source>The database&apos;s own type, such as varchar(40).</source>
        <translation>Le type propre à la base, comme varchar(40).</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>It is never empty.</source>
        <translation>Il n&apos;est jamais vide.</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Unique</translation>
    </message>
    <message>
        <source>No two rows have the same value.</source>
        <translation>Deux lignes n&apos;ont jamais la même valeur.</translation>
    </message>
    <message>
        <source>Primary key</source>
        <translation>Clé primaire</translation>
    </message>
    <message>
        <source>It identifies a row, alone or with the other key columns.</source>
        <translation>Identifie une ligne, seule ou avec les autres colonnes de la clé.</translation>
    </message>
    <message>
        <source>Position in the key</source>
        <translation>Position dans la clé</translation>
    </message>
    <message>
        <source>For a key of several columns: 1 for the first.</source>
        <translation>Pour une clé de plusieurs colonnes&#xa0;: 1 pour la première.</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Classification</translation>
    </message>
    <message>
        <source>Personal and restricted values are masked in samples and traced downstream.</source>
        <translation>Les valeurs personnelles et restreintes sont masquées dans les échantillons et suivies en aval.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>Internal</source>
        <translation>Interne</translation>
    </message>
    <message>
        <source>Confidential</source>
        <translation>Confidentiel</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Restreint</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Critique</translation>
    </message>
    <message>
        <source>The business or a regulator depends on it.</source>
        <translation>L&apos;activité ou un régulateur en dépend.</translation>
    </message>
    <message>
        <source>Role in analysis</source>
        <translation>Rôle dans l&apos;analyse</translation>
    </message>
    <message>
        <source>A measure is summed; a dimension is grouped by.</source>
        <translation>Une mesure s&apos;additionne&#xa0;; une dimension sert à regrouper.</translation>
    </message>
    <message>
        <source>Partition column</source>
        <translation>Colonne de partition</translation>
    </message>
    <message>
        <source>The data is stored in parts by this column.</source>
        <translation>Les données sont stockées par parties selon cette colonne.</translation>
    </message>
    <message>
        <source>Position in the partition</source>
        <translation>Position dans la partition</translation>
    </message>
    <message>
        <source>With several partition columns: 1 for the first.</source>
        <translation>Avec plusieurs colonnes de partition&#xa0;: 1 pour la première.</translation>
    </message>
    <message>
        <source>Encrypted column</source>
        <translation>Colonne chiffrée</translation>
    </message>
    <message>
        <source>The column that holds this value encrypted.</source>
        <translation>La colonne qui contient cette valeur chiffrée.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Typical values. Never use real personal data.</source>
        <translation>Des valeurs typiques. Jamais de vraies données personnelles.</translation>
    </message>
    <message>
        <source>Derived from</source>
        <translation>Dérivé de</translation>
    </message>
    <message>
        <source>The columns that it is computed from. This draws the lineage.</source>
        <translation>Les colonnes dont il est calculé. C&apos;est ce qui trace le lignage.</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>How it is computed, in SQL.</source>
        <translation>Son calcul, en SQL.</translation>
    </message>
    <message>
        <source>Formula in words</source>
        <translation>Formule en toutes lettres</translation>
    </message>
    <message>
        <source>How it is computed, for those who do not read SQL.</source>
        <translation>Son calcul, pour qui ne lit pas le SQL.</translation>
    </message>
    <message>
        <source>Foreign keys</source>
        <translation>Clés étrangères</translation>
    </message>
    <message>
        <source>Columns elsewhere that this one points to.</source>
        <translation>Les colonnes d&apos;ailleurs vers lesquelles celle-ci pointe.</translation>
    </message>
    <message>
        <source>Foreign key</source>
        <translation>Clé étrangère</translation>
    </message>
    <message>
        <source>The columns of this table that point elsewhere.</source>
        <translation>Les colonnes de cette table qui pointent ailleurs.</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>The name of the table, topic or file.</source>
        <translation>Le nom de la table, du topic ou du fichier.</translation>
    </message>
    <message>
        <source>Always object.</source>
        <translation>Toujours object.</translation>
    </message>
    <message>
        <source>What kind of thing holds the rows.</source>
        <translation>Ce qui contient les lignes.</translation>
    </message>
    <message>
        <source>One row is</source>
        <translation>Une ligne est</translation>
    </message>
    <message>
        <source>What a single row stands for, such as one order.</source>
        <translation>Ce que représente une ligne, comme une commande.</translation>
    </message>
    <message>
        <source>The values in each row.</source>
        <translation>Les valeurs de chaque ligne.</translation>
    </message>
    <message>
        <source>For keys of several columns. A single one is set on its column.</source>
        <translation>Pour les clés de plusieurs colonnes. Une clé simple se règle sur sa colonne.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Hôte</translation>
    </message>
    <message>
        <source>The machine&apos;s name, without user or password.</source>
        <translation>Le nom de la machine, sans utilisateur ni mot de passe.</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The number that the server listens on.</source>
        <translation>Le numéro sur lequel le serveur écoute.</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Base de données</translation>
    </message>
    <message>
        <source>The database that holds the tables.</source>
        <translation>La base qui contient les tables.</translation>
    </message>
    <message>
        <source>The group of tables within it.</source>
        <translation>Le groupe de tables qu&apos;elle contient.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>The first part of a table&apos;s full name.</source>
        <translation>La première partie du nom complet d&apos;une table.</translation>
    </message>
    <message>
        <source>Catalog address</source>
        <translation>Adresse du catalogue</translation>
    </message>
    <message>
        <source>Where the catalog answers.</source>
        <translation>Où répond le catalogue.</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Espace de noms</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Chemin</translation>
    </message>
    <message>
        <source>The data file, counted from this contract&apos;s folder. It may contain * and {object}.</source>
        <translation>Le fichier de données, depuis le dossier de ce contrat. Peut contenir * et {object}.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>The full address of the data.</source>
        <translation>L&apos;adresse complète des données.</translation>
    </message>
    <message>
        <source>How the data is encoded.</source>
        <translation>Comment les données sont encodées.</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Délimiteur</translation>
    </message>
    <message>
        <source>For JSON: one record a line, or all in one list.</source>
        <translation>Pour JSON&#xa0;: un enregistrement par ligne, ou tous dans une liste.</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Point d&apos;accès</translation>
    </message>
    <message>
        <source>The service&apos;s address, if it is not the usual one.</source>
        <translation>L&apos;adresse du service, si ce n&apos;est pas l&apos;habituelle.</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Compte</translation>
    </message>
    <message>
        <source>Your account with the provider.</source>
        <translation>Votre compte chez le fournisseur.</translation>
    </message>
    <message>
        <source>Warehouse</source>
        <translation>Entrepôt</translation>
    </message>
    <message>
        <source>The warehouse that queries use.</source>
        <translation>L&apos;entrepôt qu&apos;utilisent les requêtes.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>The cloud project that holds the data.</source>
        <translation>Le projet cloud qui contient les données.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Where the provider hosts it.</source>
        <translation>Où le fournisseur les héberge.</translation>
    </message>
    <message>
        <source>Service name</source>
        <translation>Nom du service</translation>
    </message>
    <message>
        <source>The name under which the database is offered.</source>
        <translation>Le nom sous lequel la base est proposée.</translation>
    </message>
    <message>
        <source>Staging folder</source>
        <translation>Dossier de transit</translation>
    </message>
    <message>
        <source>Where query results are put.</source>
        <translation>Où sont déposés les résultats des requêtes.</translation>
    </message>
    <message>
        <source>Workgroup</source>
        <translation>Groupe de travail</translation>
    </message>
    <message>
        <source>The workgroup that queries run in.</source>
        <translation>Le groupe de travail où s&apos;exécutent les requêtes.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>The name of the stream.</source>
        <translation>Le nom du flux.</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Serveur</translation>
    </message>
    <message>
        <source>What to call it here, such as production.</source>
        <translation>Son nom ici, comme production.</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Environnement</translation>
    </message>
    <message>
        <source>Whether this is the real data or a copy for trying things.</source>
        <translation>S&apos;il s&apos;agit des vraies données ou d&apos;une copie d&apos;essai.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>The character set of its text.</source>
        <translation>Le jeu de caractères de son texte.</translation>
    </message>
    <message>
        <source>Roles that apply to this server alone.</source>
        <translation>Les rôles propres à ce serveur.</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 ans</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 jours</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 heures</translation>
    </message>
    <message>
        <source>%1 minutes</source>
        <translation>%1 minutes</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <translation>%1 secondes</translation>
    </message>
    <message>
        <source>Git could not create the demo: %1</source>
        <translation>Git n&apos;a pas pu créer la démo&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder for the demo.</source>
        <translation>%1 n&apos;est pas vide. Indiquez un nouveau dossier pour la démo.</translation>
    </message>
    <message>
        <source>Cannot delete %1. Check the permissions of its folder.</source>
        <translation>Impossible de supprimer %1. Vérifiez les droits de son dossier.</translation>
    </message>
    <message>
        <source>There is no branch or revision “%1”. Fetch, and check the name.</source>
        <translation>La branche ou révision «&#xa0;%1&#xa0;» n&apos;existe pas. Récupérez, et vérifiez le nom.</translation>
    </message>
    <message>
        <source>%1 already has files in it. Choose a new or empty folder.</source>
        <translation>%1 contient déjà des fichiers. Choisissez un dossier nouveau ou vide.</translation>
    </message>
    <message>
        <source>“%1” cannot be a branch&apos;s name. Use letters, digits and hyphens, without spaces.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom de branche. Utilisez lettres, chiffres et tirets, sans espaces.</translation>
    </message>
    <message>
        <source>There is already a branch %1. Switch to it, or choose another name.</source>
        <translation>La branche %1 existe déjà. Basculez dessus, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A merge or rebase is half done in this repository. Finish or abort it with Git first.</source>
        <translation>Une fusion ou un rebase est en cours dans ce dépôt. Terminez-le ou annulez-le d&apos;abord avec Git.</translation>
    </message>
    <message>
        <source>You are on no branch (detached HEAD), where a commit would get lost. Start a new branch first; your edits come along.</source>
        <translation>Vous n&apos;êtes sur aucune branche (HEAD détachée), un commit s&apos;y perdrait. Créez d&apos;abord une branche&#xa0;; vos modifications suivent.</translation>
    </message>
    <message>
        <source>Git does not know who you are. Set your name and address (git config --global user.name, and user.email), then try again.</source>
        <translation>Git ne sait pas qui vous êtes. Indiquez nom et adresse (git config --global user.name, et user.email), puis réessayez.</translation>
    </message>
    <message>
        <source>The server did not accept your credentials. Check your user name, password or key, and your access to the repository.</source>
        <translation>Le serveur n&apos;a pas accepté vos identifiants. Vérifiez nom d&apos;utilisateur, mot de passe ou clé, et votre accès au dépôt.</translation>
    </message>
    <message>
        <source>There is no repository at that address. Check the address and your access.</source>
        <translation>Il n&apos;y a pas de dépôt à cette adresse. Vérifiez l&apos;adresse et votre accès.</translation>
    </message>
    <message>
        <source>The connection to the server was lost. Check the network and try again.</source>
        <translation>La connexion au serveur a été perdue. Vérifiez le réseau et réessayez.</translation>
    </message>
    <message>
        <source>You have unpublished edits in files that this would replace. Publish or discard them first.</source>
        <translation>Vous avez des modifications non publiées dans des fichiers qui seraient remplacés. Publiez-les ou abandonnez-les d&apos;abord.</translation>
    </message>
    <message>
        <source>Git, or one of its hooks, refused. Do what it asks and try again.</source>
        <translation>Git, ou l&apos;un de ses hooks, a refusé. Faites ce qu&apos;il demande et réessayez.</translation>
    </message>
    <message>
        <source>Cancelled. Your work is as it was.</source>
        <translation>Annulé. Votre travail est inchangé.</translation>
    </message>
    <message>
        <source>Cannot read the Git repository: %1. If it is a partial clone, clone it in full; otherwise run git fsck.</source>
        <translation>Impossible de lire le dépôt Git&#xa0;: %1. Si c&apos;est un clone partiel, clonez-le en entier&#xa0;; sinon lancez git fsck.</translation>
    </message>
    <message>
        <source>The repository at %1 belongs to another user, so Git does not trust it. If you do, run: git config --global --add safe.directory %1</source>
        <translation>Le dépôt %1 appartient à un autre utilisateur, Git ne s&apos;y fie donc pas. Si vous vous y fiez, lancez&#xa0;: git config --global --add safe.directory %1</translation>
    </message>
    <message>
        <source>The repository uses a Git extension that Meshwright cannot read (%1). Work in an ordinary clone of it.</source>
        <translation>Le dépôt utilise une extension Git que Meshwright ne sait pas lire (%1). Travaillez dans un clone ordinaire.</translation>
    </message>
    <message>
        <source>%1 is not in a Git repository, so there is no base to compare with. Run meshwright init or git init there.</source>
        <translation>%1 n&apos;est pas dans un dépôt Git, il n&apos;y a donc pas de base de comparaison. Lancez-y meshwright init ou git init.</translation>
    </message>
    <message>
        <source>%1 has no version %2. It has %3.</source>
        <translation>%1 n&apos;a pas de version %2. Il a %3.</translation>
    </message>
    <message>
        <source>certain</source>
        <translation>certain</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>possible</translation>
    </message>
    <message>
        <source>unaffected</source>
        <translation>non touché</translation>
    </message>
    <message>
        <source>No declared consumer</source>
        <translation>Aucun consommateur déclaré</translation>
    </message>
    <message>
        <source>No declared consumer is affected</source>
        <translation>Aucun consommateur déclaré n&apos;est touché</translation>
    </message>
    <message>
        <source>Consumer</source>
        <translation>Consommateur</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Certitude</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>in a cycle</source>
        <translation>dans un cycle</translation>
    </message>
    <message>
        <source>%1 has no “%2”. Name an object, or OBJECT.PROPERTY.</source>
        <translation>%1 n&apos;a pas de «&#xa0;%2&#xa0;». Indiquez un objet, ou OBJECT.PROPERTY.</translation>
    </message>
    <message>
        <source>%1 has more than one “%2”. Write OBJECT.PROPERTY.</source>
        <translation>%1 a plusieurs «&#xa0;%2&#xa0;». Écrivez OBJECT.PROPERTY.</translation>
    </message>
    <message>
        <source>No contract or product is called “%1”. meshwright lineage lists them.</source>
        <translation>Aucun contrat ni produit ne s&apos;appelle «&#xa0;%1&#xa0;». meshwright lineage les liste.</translation>
    </message>
    <message>
        <source>the manifest has no compiled SQL; run dbt compile</source>
        <translation>le manifeste n&apos;a pas de SQL compilé&#xa0;; lancez dbt compile</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>calculé</translation>
    </message>
    <message>
        <source>copied</source>
        <translation>copié</translation>
    </message>
    <message>
        <source>Decides the rows, in a join, filter or grouping</source>
        <translation>Détermine les lignes, dans une jointure, un filtre ou un regroupement</translation>
    </message>
    <message>
        <source>Table-level only: select * from a table whose columns are not all known</source>
        <translation>Au niveau des tables seulement&#xa0;: select * d&apos;une table aux colonnes en partie inconnues</translation>
    </message>
    <message>
        <source>Only table-level, possible lineage is known for %1: %2.</source>
        <translation>Seul un lignage possible, au niveau des tables, est connu pour %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 models</source>
        <translation>%1 modèles</translation>
    </message>
    <message>
        <source>The JSON nests too deeply. Generate the file again.</source>
        <translation>Le JSON est trop imbriqué. Régénérez le fichier.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1). Generate the file again.</source>
        <translation>Ce n&apos;est pas du JSON valide (%1). Régénérez le fichier.</translation>
    </message>
    <message>
        <source>The file is empty. Generate it again.</source>
        <translation>Le fichier est vide. Régénérez-le.</translation>
    </message>
    <message>
        <source>%1 is outside the repository and was not read. Copy it inside.</source>
        <translation>%1 est hors du dépôt et n&apos;a pas été lu. Copiez-le dedans.</translation>
    </message>
    <message>
        <source>No file matches “%1”, so its lineage is unknown. Generate the file or correct the path.</source>
        <translation>Aucun fichier ne correspond à «&#xa0;%1&#xa0;», son lignage est donc inconnu. Générez le fichier ou corrigez le chemin.</translation>
    </message>
    <message>
        <source>The job %1 names no columns</source>
        <translation>La tâche %1 ne nomme aucune colonne</translation>
    </message>
    <message>
        <source>This is not an OpenLineage event: it has no “job” or “dataset”. Name a file of events.</source>
        <translation>Ceci n&apos;est pas un événement OpenLineage&#xa0;: il n&apos;a ni «&#xa0;job&#xa0;» ni «&#xa0;dataset&#xa0;». Indiquez un fichier d&apos;événements.</translation>
    </message>
    <message>
        <source>it uses %1</source>
        <translation>il utilise %1</translation>
    </message>
    <message>
        <source>A personal or restricted field flows into a less protected one.</source>
        <translation>Un champ personnel ou restreint alimente un champ moins protégé.</translation>
    </message>
    <message>
        <source>A contract promises fresher data than its source does.</source>
        <translation>Un contrat promet des données plus fraîches que sa source.</translation>
    </message>
    <message>
        <source>A consumer uses something deprecated.</source>
        <translation>Un consommateur utilise un élément déprécié.</translation>
    </message>
    <message>
        <source>A consumer uses a retired contract.</source>
        <translation>Un consommateur utilise un contrat retiré.</translation>
    </message>
    <message>
        <source>A column that is passed through unchanged has another type than its source.</source>
        <translation>Une colonne transmise telle quelle a un autre type que sa source.</translation>
    </message>
    <message>
        <source>An active contract has no declared consumer.</source>
        <translation>Un contrat actif n&apos;a aucun consommateur déclaré.</translation>
    </message>
    <message>
        <source>A contract or product depends on itself, directly or through others.</source>
        <translation>Un contrat ou produit dépend de lui-même, directement ou non.</translation>
    </message>
    <message>
        <source>A subscription expects an SLA that the contract does not promise.</source>
        <translation>Un abonnement attend un SLA que le contrat ne promet pas.</translation>
    </message>
    <message>
        <source>A subscription waits for the owner&apos;s answer.</source>
        <translation>Un abonnement attend la réponse du responsable.</translation>
    </message>
    <message>
        <source>A dependency was observed and is not declared.</source>
        <translation>Une dépendance a été observée et n&apos;est pas déclarée.</translation>
    </message>
    <message>
        <source>An observed dataset matches several contracts.</source>
        <translation>Un jeu de données observé correspond à plusieurs contrats.</translation>
    </message>
    <message>
        <source>A dbt model&apos;s SQL could not be resolved to columns.</source>
        <translation>Le SQL d&apos;un modèle dbt n&apos;a pas pu être résolu en colonnes.</translation>
    </message>
    <message>
        <source>A dbt manifest or OpenLineage file named in the settings is not there.</source>
        <translation>Un manifeste dbt ou fichier OpenLineage nommé dans les réglages est absent.</translation>
    </message>
    <message>
        <source>A dbt manifest or OpenLineage file cannot be read.</source>
        <translation>Un manifeste dbt ou fichier OpenLineage est illisible.</translation>
    </message>
    <message>
        <source>%1 shows that %2 derives from %3, which is not declared.</source>
        <translation>%1 montre que %2 dérive de %3, ce qui n&apos;est pas déclaré.</translation>
    </message>
    <message>
        <source>%1 depends on %2, which leads back to it.</source>
        <translation>%1 dépend de %2, qui y ramène.</translation>
    </message>
    <message>
        <source>%1 has no declared consumer.</source>
        <translation>%1 n&apos;a aucun consommateur déclaré.</translation>
    </message>
    <message>
        <source>%1 derives from %2, which is more protected. Classify it as strictly, unless it is anonymised.</source>
        <translation>%1 dérive de %2, qui est plus protégé. Classifiez-le aussi strictement, sauf s&apos;il est anonymisé.</translation>
    </message>
    <message>
        <source>Classify as %1</source>
        <translation>Classifier comme %1</translation>
    </message>
    <message>
        <source>%1 is %2, but its source %3 is %4. Use the same type, or give the transformation.</source>
        <translation>%1 est %2, mais sa source %3 est %4. Utilisez le même type, ou indiquez la transformation.</translation>
    </message>
    <message>
        <source>%1 uses %2 %3, which is retired. Move to its successor.</source>
        <translation>%1 utilise %2 %3, qui est retiré. Passez à son successeur.</translation>
    </message>
    <message>
        <source>%1 promises %2, but its source %3 promises only %4.</source>
        <translation>%1 promet %2, mais sa source %3 ne promet que %4.</translation>
    </message>
    <message>
        <source>%1 uses %2, which is deprecated.</source>
        <translation>%1 utilise %2, qui est déprécié.</translation>
    </message>
    <message>
        <source>It may go on %1.</source>
        <translation>Il peut disparaître le %1.</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>Utilisez %1.</translation>
    </message>
    <message>
        <source>%1 asks to use %2 and waits for its owner&apos;s answer.</source>
        <translation>%1 demande à utiliser %2 et attend la réponse de son responsable.</translation>
    </message>
    <message>
        <source>There is already a product %1. Choose it from the list, or use another name.</source>
        <translation>Le produit %1 existe déjà. Choisissez-le dans la liste, ou prenez un autre nom.</translation>
    </message>
    <message>
        <source>needs %1, and %2 promises %3</source>
        <translation>a besoin de %1, et %2 promet %3</translation>
    </message>
    <message>
        <source>needs %1, and %2 promises none</source>
        <translation>a besoin de %1, et %2 ne promet rien</translation>
    </message>
    <message>
        <source>Declare it</source>
        <translation>La déclarer</translation>
    </message>
    <message>
        <source>consumer</source>
        <translation>consommateur</translation>
    </message>
    <message>
        <source>product</source>
        <translation>produit</translation>
    </message>
    <message>
        <source>unknown source</source>
        <translation>source inconnue</translation>
    </message>
    <message>
        <source>observed, no contract</source>
        <translation>observé, sans contrat</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Unassigned</source>
        <translation>Non attribué</translation>
    </message>
    <message>
        <source>Late too; states no need for freshness</source>
        <translation>En retard aussi&#xa0;; n&apos;indique aucun besoin de fraîcheur</translation>
    </message>
    <message>
        <source>Needs data within %1; it would be %2 old</source>
        <translation>Veut des données de moins de %1&#xa0;; elles auraient %2</translation>
    </message>
    <message>
        <source>Still within its %1</source>
        <translation>Encore dans ses %1</translation>
    </message>
    <message>
        <source>%1 is %2 and would be fed from %3</source>
        <translation>%1 est %2 et serait alimenté par %3</translation>
    </message>
    <message>
        <source>Its source would be %1</source>
        <translation>Sa source serait %1</translation>
    </message>
    <message>
        <source>Loses its source</source>
        <translation>Perd sa source</translation>
    </message>
    <message>
        <source>May lose its source</source>
        <translation>Peut perdre sa source</translation>
    </message>
    <message>
        <source>This is not a contract, because its kind is “%1”.</source>
        <translation>Ceci n&apos;est pas un contrat, car son kind est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a contract: the file is empty or cannot be read.</source>
        <translation>Ceci n&apos;est pas un contrat&#xa0;: le fichier est vide ou illisible.</translation>
    </message>
    <message>
        <source>This is not a contract or product: it lacks “kind: DataContract” or “kind: DataProduct” with an “apiVersion” such as v3.1.0.</source>
        <translation>Ceci n&apos;est ni un contrat ni un produit&#xa0;: il manque «&#xa0;kind: DataContract&#xa0;» ou «&#xa0;kind: DataProduct&#xa0;» avec une «&#xa0;apiVersion&#xa0;» comme v3.1.0.</translation>
    </message>
    <message>
        <source>%1 has the same id and version. Give one of the two another id or version.</source>
        <translation>%1 a le même id et la même version. Donnez à l&apos;un des deux un autre id ou une autre version.</translation>
    </message>
    <message>
        <source>No value fits between “%1: %2” and “%3: %4”.</source>
        <translation>Aucune valeur ne tient entre «&#xa0;%1: %2&#xa0;» et «&#xa0;%3: %4&#xa0;».</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Les échanger</translation>
    </message>
    <message>
        <source>it is not a number</source>
        <translation>ce n&apos;est pas un nombre</translation>
    </message>
    <message>
        <source>it is not a whole number</source>
        <translation>ce n&apos;est pas un entier</translation>
    </message>
    <message>
        <source>it is neither true nor false</source>
        <translation>ce n&apos;est ni true ni false</translation>
    </message>
    <message>
        <source>its length is %1</source>
        <translation>sa longueur est %1</translation>
    </message>
    <message>
        <source>it is too low for the limit of %1</source>
        <translation>il est trop bas pour la limite de %1</translation>
    </message>
    <message>
        <source>it is too high for the limit of %1</source>
        <translation>il est trop haut pour la limite de %1</translation>
    </message>
    <message>
        <source>it is no multiple of %1</source>
        <translation>ce n&apos;est pas un multiple de %1</translation>
    </message>
    <message>
        <source>it does not match the pattern</source>
        <translation>il ne correspond pas au motif</translation>
    </message>
    <message>
        <source>it is not among the allowed values</source>
        <translation>il n&apos;est pas parmi les valeurs permises</translation>
    </message>
    <message>
        <source>The pattern is no regular expression: %1, at character %2.</source>
        <translation>Le motif n&apos;est pas une expression régulière&#xa0;: %1, au caractère %2.</translation>
    </message>
    <message>
        <source>The example “%1” could not be a value of “%2”: %3.</source>
        <translation>L&apos;exemple «&#xa0;%1&#xa0;» ne peut pas être une valeur de «&#xa0;%2&#xa0;»&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” has the type %2, but is stored as %3, which holds %4 values. Change one of the two.</source>
        <translation>«&#xa0;%1&#xa0;» a le type %2, mais est stocké comme %3, qui contient des valeurs %4. Changez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>Make the type %1</source>
        <translation>Mettre le type à %1</translation>
    </message>
    <message>
        <source>“%1” may be %2 characters long, but %3 holds fewer.</source>
        <translation>«&#xa0;%1&#xa0;» peut compter %2 caractères, mais %3 en contient moins.</translation>
    </message>
    <message>
        <source>“%1” does not exist: %2 has no such column.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;existe pas&#xa0;: %2 n&apos;a pas cette colonne.</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Write the one that you mean in full.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner %2. Écrivez en entier celui que vous visez.</translation>
    </message>
    <message>
        <source>%1 is not published in version %2, so this port follows %3.</source>
        <translation>%1 n&apos;est pas publié en version %2, ce port suit donc %3.</translation>
    </message>
    <message>
        <source>Several tables have a column “%1”. Write it as table.column.</source>
        <translation>Plusieurs tables ont une colonne «&#xa0;%1&#xa0;». Écrivez table.colonne.</translation>
    </message>
    <message>
        <source>The file is valid YAML or JSON.</source>
        <translation>Le fichier est du YAML ou du JSON valide.</translation>
    </message>
    <message>
        <source>Every quote is closed.</source>
        <translation>Chaque guillemet est fermé.</translation>
    </message>
    <message>
        <source>No Git conflict markers are left.</source>
        <translation>Il ne reste aucune marque de conflit Git.</translation>
    </message>
    <message>
        <source>No alias refers to the value that contains it.</source>
        <translation>Aucun alias ne renvoie à la valeur qui le contient.</translation>
    </message>
    <message>
        <source>The file stays within 32 MB, 100 levels and 1,000,000 values.</source>
        <translation>Le fichier reste sous 32 Mo, 100 niveaux et 1 000 000 de valeurs.</translation>
    </message>
    <message>
        <source>The file is Unicode text.</source>
        <translation>Le fichier est du texte Unicode.</translation>
    </message>
    <message>
        <source>No key is written twice in one map.</source>
        <translation>Aucune clé n&apos;est écrite deux fois dans un dictionnaire.</translation>
    </message>
    <message>
        <source>The file holds one document.</source>
        <translation>Le fichier contient un seul document.</translation>
    </message>
    <message>
        <source>No unquoted value starts with #, which makes it a comment.</source>
        <translation>Aucune valeur sans guillemets ne commence par #, ce qui en fait un commentaire.</translation>
    </message>
    <message>
        <source>The file says that it is a contract or a product.</source>
        <translation>Le fichier dit qu&apos;il est un contrat ou un produit.</translation>
    </message>
    <message>
        <source>Keys that the standard requires are there.</source>
        <translation>Les clés exigées par la norme sont présentes.</translation>
    </message>
    <message>
        <source>Only keys of the standard are used.</source>
        <translation>Seules les clés de la norme sont utilisées.</translation>
    </message>
    <message>
        <source>Each value is of the kind that the standard asks for.</source>
        <translation>Chaque valeur est du genre que demande la norme.</translation>
    </message>
    <message>
        <source>Each value is one that the standard allows.</source>
        <translation>Chaque valeur est permise par la norme.</translation>
    </message>
    <message>
        <source>A measured quality rule has exactly one limit.</source>
        <translation>Une règle de qualité mesurée a exactement une limite.</translation>
    </message>
    <message>
        <source>Nothing is newer than the version of the standard that the file declares.</source>
        <translation>Rien n&apos;est plus récent que la version de la norme déclarée par le fichier.</translation>
    </message>
    <message>
        <source>The file is in a current format.</source>
        <translation>Le fichier est dans un format actuel.</translation>
    </message>
    <message>
        <source>No key is a slip for one of the standard&apos;s, where the standard tolerates others.</source>
        <translation>Aucune clé n&apos;est une faute de frappe pour une clé de la norme, là où celle-ci en tolère d&apos;autres.</translation>
    </message>
    <message>
        <source>The version has three numbers.</source>
        <translation>La version a trois nombres.</translation>
    </message>
    <message>
        <source>The version can be compared with others.</source>
        <translation>La version est comparable à d&apos;autres.</translation>
    </message>
    <message>
        <source>The status is a stage of the lifecycle.</source>
        <translation>Le statut est une étape du cycle de vie.</translation>
    </message>
    <message>
        <source>No two files have the same id and version.</source>
        <translation>Deux fichiers n&apos;ont jamais le même id et la même version.</translation>
    </message>
    <message>
        <source>Tables, columns, servers and ports have names of their own.</source>
        <translation>Tables, colonnes, serveurs et ports ont chacun leur nom.</translation>
    </message>
    <message>
        <source>Stable ids are not repeated within a list.</source>
        <translation>Les id stables ne se répètent pas dans une liste.</translation>
    </message>
    <message>
        <source>No two columns have the same position in a key.</source>
        <translation>Deux colonnes n&apos;ont jamais la même position dans une clé.</translation>
    </message>
    <message>
        <source>Foreign keys and quality rules name columns that exist.</source>
        <translation>Clés étrangères et règles de qualité nomment des colonnes existantes.</translation>
    </message>
    <message>
        <source>A foreign key has as many columns on each side.</source>
        <translation>Une clé étrangère a autant de colonnes de chaque côté.</translation>
    </message>
    <message>
        <source>A service level is measured on one column that exists.</source>
        <translation>Un niveau de service se mesure sur une colonne existante.</translation>
    </message>
    <message>
        <source>No minimum is above its maximum.</source>
        <translation>Aucun minimum ne dépasse son maximum.</translation>
    </message>
    <message>
        <source>Patterns are regular expressions.</source>
        <translation>Les motifs sont des expressions régulières.</translation>
    </message>
    <message>
        <source>Examples satisfy their column&apos;s own constraints.</source>
        <translation>Les exemples respectent les contraintes de leur colonne.</translation>
    </message>
    <message>
        <source>Logical and physical types agree.</source>
        <translation>Types logique et physique concordent.</translation>
    </message>
    <message>
        <source>Change policy, event guarantees and subscriptions have values that mean something.</source>
        <translation>Politique d&apos;évolution, garanties de flux et abonnements ont des valeurs qui ont un sens.</translation>
    </message>
    <message>
        <source>Dates are written year first.</source>
        <translation>Les dates commencent par l&apos;année.</translation>
    </message>
    <message>
        <source>No password, token or key is written into the file.</source>
        <translation>Aucun mot de passe, jeton ni clé n&apos;est écrit dans le fichier.</translation>
    </message>
    <message>
        <source>What a source or foreign key names exists in that contract.</source>
        <translation>Ce que nomme une source ou une clé étrangère existe dans ce contrat.</translation>
    </message>
    <message>
        <source>A reference can mean only one thing.</source>
        <translation>Une référence ne peut désigner qu&apos;une chose.</translation>
    </message>
    <message>
        <source>The major version that a port follows is still published.</source>
        <translation>La version majeure que suit un port est encore publiée.</translation>
    </message>
    <message>
        <source>The fields of a subscription exist.</source>
        <translation>Les champs d&apos;un abonnement existent.</translation>
    </message>
    <message>
        <source>Change to “%1”</source>
        <translation>Remplacer par «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The name “%1” is also used on line %2. Rename or remove one.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est aussi utilisé ligne %2. Renommez-en ou supprimez-en un.</translation>
    </message>
    <message>
        <source>The id “%1” is also used on line %2. Give one of them another.</source>
        <translation>L&apos;id «&#xa0;%1&#xa0;» est aussi utilisé ligne %2. Changez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>Position %1 of the key is also taken on line %2. Number the columns from 1.</source>
        <translation>La position %1 de la clé est aussi prise ligne %2. Numérotez les colonnes à partir de 1.</translation>
    </message>
    <message>
        <source>The rule names “%1”, but “%2” has no such column.</source>
        <translation>La règle nomme «&#xa0;%1&#xa0;», mais «&#xa0;%2&#xa0;» n&apos;a pas cette colonne.</translation>
    </message>
    <message>
        <source>The lower limit comes first.</source>
        <translation>La limite basse vient en premier.</translation>
    </message>
    <message>
        <source>This foreign key has a different number of columns on each side. Pair them one to one.</source>
        <translation>Cette clé étrangère n&apos;a pas le même nombre de colonnes de chaque côté. Appariez-les une à une.</translation>
    </message>
    <message>
        <source>The service level “%1” is measured on “%2”, which this contract does not have. Choose another column.</source>
        <translation>Le niveau de service «&#xa0;%1&#xa0;» se mesure sur «&#xa0;%2&#xa0;», que ce contrat n&apos;a pas. Choisissez une autre colonne.</translation>
    </message>
    <message>
        <source>“%1” is no length of time, so it cannot be checked. Give a number and a unit such as h or d.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une durée et ne peut être contrôlé. Donnez un nombre et une unité comme h ou d.</translation>
    </message>
    <message>
        <source>The version “%1” cannot be compared or raised. Write three numbers, such as 1.0.0.</source>
        <translation>La version «&#xa0;%1&#xa0;» ne peut être ni comparée ni montée. Écrivez trois nombres, comme 1.0.0.</translation>
    </message>
    <message>
        <source>The version “%1” is read as %2. Write all three parts.</source>
        <translation>La version «&#xa0;%1&#xa0;» est lue comme %2. Écrivez les trois parties.</translation>
    </message>
    <message>
        <source>The status “%1” is none of proposed, draft, active, deprecated and retired.</source>
        <translation>Le statut «&#xa0;%1&#xa0;» n&apos;est ni proposed, ni draft, ni active, ni deprecated, ni retired.</translation>
    </message>
    <message>
        <source>text</source>
        <translation>du texte</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>une valeur simple</translation>
    </message>
    <message>
        <source>a group of keys and values</source>
        <translation>un groupe de clés et de valeurs</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>une liste</translation>
    </message>
    <message>
        <source>Put it in quotes</source>
        <translation>Mettre entre guillemets</translation>
    </message>
    <message>
        <source>Remove the quotes</source>
        <translation>Retirer les guillemets</translation>
    </message>
    <message>
        <source>Make it a list</source>
        <translation>En faire une liste</translation>
    </message>
    <message>
        <source>“from” and “to” must both be lists, or both single columns.</source>
        <translation>«&#xa0;from&#xa0;» et «&#xa0;to&#xa0;» doivent être tous deux des listes, ou tous deux des colonnes.</translation>
    </message>
    <message>
        <source>A map needs the types of its key and value under “map”.</source>
        <translation>Un dictionnaire a besoin des types de sa clé et de sa valeur sous «&#xa0;map&#xa0;».</translation>
    </message>
    <message>
        <source>Add text keys and values</source>
        <translation>Ajouter des clés et valeurs texte</translation>
    </message>
    <message>
        <source>“%1” came with version %2 of the standard, but this file declares %3. Other tools may reject it.</source>
        <translation>«&#xa0;%1&#xa0;» est apparu avec la version %2 de la norme, mais ce fichier déclare %3. D&apos;autres outils peuvent le rejeter.</translation>
    </message>
    <message>
        <source>Declare %1</source>
        <translation>Déclarer %1</translation>
    </message>
    <message>
        <source>%1: “%2” is missing. %3</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» manque. %3</translation>
    </message>
    <message>
        <source>Add “%1: %2”</source>
        <translation>Ajouter «&#xa0;%1: %2&#xa0;»</translation>
    </message>
    <message>
        <source>The standard has no “%1” here.</source>
        <translation>La norme n&apos;a pas de «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>Since ODCS 3.1, a rule names what it measures under “metric”, not “rule”.</source>
        <translation>Depuis ODCS 3.1, une règle nomme sa mesure sous «&#xa0;metric&#xa0;», pas «&#xa0;rule&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not go with this type. Choose the type that it belongs to, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» ne va pas avec ce type. Choisissez le type auquel il appartient, ou supprimez-le.</translation>
    </message>
    <message>
        <source>The team&apos;s members belong under “members”.</source>
        <translation>Les membres de l&apos;équipe vont sous «&#xa0;members&#xa0;».</translation>
    </message>
    <message>
        <source>Move them there</source>
        <translation>Les y déplacer</translation>
    </message>
    <message>
        <source>The standard has no “%1” here. Your own keys belong under “customProperties”.</source>
        <translation>La norme n&apos;a pas de «&#xa0;%1&#xa0;» ici. Vos propres clés vont sous «&#xa0;customProperties&#xa0;».</translation>
    </message>
    <message>
        <source>Make it a custom property</source>
        <translation>En faire une propriété libre</translation>
    </message>
    <message>
        <source>“%1” is empty. Give it %2, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» est vide. Donnez-lui %2, ou supprimez-le.</translation>
    </message>
    <message>
        <source>“%1” must be %2, and YAML does not read %3 as that.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2, et YAML ne lit pas %3 ainsi.</translation>
    </message>
    <message>
        <source>“%1” must be %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être %2.</translation>
    </message>
    <message>
        <source>“%1” needs two different numbers, as in [0, 100].</source>
        <translation>«&#xa0;%1&#xa0;» demande deux nombres différents, comme [0, 100].</translation>
    </message>
    <message>
        <source>“%1” is an empty list. Add an entry, or remove it.</source>
        <translation>«&#xa0;%1&#xa0;» est une liste vide. Ajoutez une entrée, ou supprimez-la.</translation>
    </message>
    <message>
        <source>This entry is in “%1” twice.</source>
        <translation>Cette entrée figure deux fois dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is no reference. Write table.column, or file.yaml#/schema/table/properties/column.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une référence. Écrivez table.colonne, ou fichier.yaml#/schema/table/properties/colonne.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. Use one of: %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». Choisissez parmi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” cannot be “%2”. %3</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>“%1” cannot be as low as %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas descendre à %2.</translation>
    </message>
    <message>
        <source>“%1” is not a date that every tool reads alike. Write it as 2026-01-31.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une date que tous les outils lisent pareil. Écrivez-la comme 2026-01-31.</translation>
    </message>
    <message>
        <source>This rule measures something but sets no limit, such as “mustBe: 0”.</source>
        <translation>Cette règle mesure quelque chose sans fixer de limite, comme «&#xa0;mustBe: 0&#xa0;».</translation>
    </message>
    <message>
        <source>A rule has one limit. Use “mustBeBetween”, or write one rule for each.</source>
        <translation>Une règle a une seule limite. Utilisez «&#xa0;mustBeBetween&#xa0;», ou une règle par limite.</translation>
    </message>
    <message>
        <source>This file follows %1. Its ports count for lineage, and it is edited as YAML.</source>
        <translation>Ce fichier suit %1. Ses ports comptent pour le lignage, et il se modifie en YAML.</translation>
    </message>
    <message>
        <source>This file follows %1. It is checked like any other and edited as YAML; convert it to use the forms.</source>
        <translation>Ce fichier suit %1. Il est contrôlé comme les autres et se modifie en YAML&#xa0;; convertissez-le pour utiliser les formulaires.</translation>
    </message>
    <message>
        <source>%1 requires “%2”. Add it.</source>
        <translation>%1 exige «&#xa0;%2&#xa0;». Ajoutez-le.</translation>
    </message>
    <message>
        <source>This file has no definition at “%1”.</source>
        <translation>Ce fichier n&apos;a pas de définition à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>YAML reads %1 as a comment, so “%2” is empty. Put the value in quotes.</source>
        <translation>YAML lit %1 comme un commentaire, «&#xa0;%2&#xa0;» est donc vide. Mettez la valeur entre guillemets.</translation>
    </message>
    <message>
        <source>This looks like a password, token or key. Everyone who can read the repository can read it, also in its history. Remove it, and have it replaced.</source>
        <translation>Ceci ressemble à un mot de passe, un jeton ou une clé. Quiconque lit le dépôt peut le lire, y compris dans l&apos;historique. Supprimez-le et faites-le remplacer.</translation>
    </message>
    <message>
        <source>There is no folder %1. Open the folder that holds the contracts.</source>
        <translation>Le dossier %1 n&apos;existe pas. Ouvrez le dossier des contrats.</translation>
    </message>
    <message>
        <source>%1 holds more than 100,000 contracts. Open a part of it, or list folders under “exclude” in meshwright.yaml.</source>
        <translation>%1 contient plus de 100 000 contrats. Ouvrez-en une partie, ou listez des dossiers sous «&#xa0;exclude&#xa0;» dans meshwright.yaml.</translation>
    </message>
    <message>
        <source>There is no test “%1”. Use is, oneOf, not, present, matches, atLeast, atMost or minLength.</source>
        <translation>Le test «&#xa0;%1&#xa0;» n&apos;existe pas. Utilisez is, oneOf, not, present, matches, atLeast, atMost ou minLength.</translation>
    </message>
    <message>
        <source>This test has nothing to compare with. Give a value, or write {present: true}.</source>
        <translation>Ce test n&apos;a rien à quoi comparer. Donnez une valeur, ou écrivez {present: true}.</translation>
    </message>
    <message>
        <source>“present” takes true or false.</source>
        <translation>«&#xa0;present&#xa0;» attend true ou false.</translation>
    </message>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>Ceci n&apos;est pas une expression régulière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” takes a number.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nombre.</translation>
    </message>
    <message>
        <source>%1 is given</source>
        <translation>%1 est renseigné</translation>
    </message>
    <message>
        <source>%1 is not given</source>
        <translation>%1 n&apos;est pas renseigné</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 ne vaut pas %2</translation>
    </message>
    <message>
        <source>%1 matches %2</source>
        <translation>%1 correspond à %2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 vaut au moins %2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1 vaut au plus %2</translation>
    </message>
    <message>
        <source>%1 has a length of at least %2</source>
        <translation>%1 a une longueur d&apos;au moins %2</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>Write conditions as “attribute: value”, one a line.</source>
        <translation>Écrivez les conditions comme «&#xa0;attribut: valeur&#xa0;», une par ligne.</translation>
    </message>
    <message>
        <source>A %1 has no attribute “%2”. Correct it, or write customProperties.%2.</source>
        <translation>Un %1 n&apos;a pas d&apos;attribut «&#xa0;%2&#xa0;». Corrigez-le, ou écrivez customProperties.%2.</translation>
    </message>
    <message>
        <source>meshwright.yaml has a mistake.</source>
        <translation>meshwright.yaml contient une erreur.</translation>
    </message>
    <message>
        <source>Every contract and product names its owner.</source>
        <translation>Chaque contrat et produit nomme son responsable.</translation>
    </message>
    <message>
        <source>Every contract names a support channel.</source>
        <translation>Chaque contrat nomme un canal d&apos;assistance.</translation>
    </message>
    <message>
        <source>A contract states its purpose and describes its columns.</source>
        <translation>Un contrat indique son objet et décrit ses colonnes.</translation>
    </message>
    <message>
        <source>A field that is tagged or named as personal data is classified.</source>
        <translation>Un champ étiqueté ou nommé comme donnée personnelle est classifié.</translation>
    </message>
    <message>
        <source>A contract with personal or restricted data has a retention SLA.</source>
        <translation>Un contrat à données personnelles ou restreintes a un SLA de conservation.</translation>
    </message>
    <message>
        <source>An active contract has a freshness SLA.</source>
        <translation>Un contrat actif a un SLA de fraîcheur.</translation>
    </message>
    <message>
        <source>Names follow the patterns under “naming”.</source>
        <translation>Les noms suivent les motifs de «&#xa0;naming&#xa0;».</translation>
    </message>
    <message>
        <source>A contract carries each of “requiredTags”.</source>
        <translation>Un contrat porte chacun des «&#xa0;requiredTags&#xa0;».</translation>
    </message>
    <message>
        <source>The quality checks of a changed contract have run and passed.</source>
        <translation>Les contrôles de qualité d&apos;un contrat modifié ont tourné et réussi.</translation>
    </message>
    <message>
        <source>A contract&apos;s own compatibility mode and notice period can be read.</source>
        <translation>Le mode de compatibilité et le préavis propres à un contrat sont lisibles.</translation>
    </message>
    <message>
        <source>%1 has no owner. Name the team that answers for it.</source>
        <translation>%1 n&apos;a pas de responsable. Nommez l&apos;équipe qui en répond.</translation>
    </message>
    <message>
        <source>%1 has no support channel. Say where consumers can ask.</source>
        <translation>%1 n&apos;a pas de canal d&apos;assistance. Dites où les consommateurs peuvent s&apos;adresser.</translation>
    </message>
    <message>
        <source>%1 does not state its purpose. Say what the data is for.</source>
        <translation>%1 n&apos;indique pas son objet. Dites à quoi servent les données.</translation>
    </message>
    <message>
        <source>%1 is active and promises no freshness. Add a latency SLA.</source>
        <translation>%1 est actif et ne promet aucune fraîcheur. Ajoutez un SLA latency.</translation>
    </message>
    <message>
        <source>%1 lacks the tag “%2”. Add it, as %2 or %2:value.</source>
        <translation>Il manque à %1 l&apos;étiquette «&#xa0;%2&#xa0;». Ajoutez-la, comme %2 ou %2:valeur.</translation>
    </message>
    <message>
        <source>%1 looks like personal data and has no classification. Classify it.</source>
        <translation>%1 ressemble à une donnée personnelle et n&apos;a pas de classification. Classifiez-le.</translation>
    </message>
    <message>
        <source>The columns of %1 have no descriptions. Say what they mean.</source>
        <translation>Les colonnes de %1 n&apos;ont pas de description. Dites ce qu&apos;elles signifient.</translation>
    </message>
    <message>
        <source>%1.%2 has no description. Say what it means.</source>
        <translation>%1.%2 n&apos;a pas de description. Dites ce qu&apos;il signifie.</translation>
    </message>
    <message>
        <source>%1 does not follow the naming pattern %2. Rename it.</source>
        <translation>%1 ne suit pas le motif de nommage %2. Renommez-le.</translation>
    </message>
    <message>
        <source>%1: it is required that %2.</source>
        <translation>%1&#xa0;: condition exigée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Expected “key: value” lines here.</source>
        <translation>Des lignes «&#xa0;clé: valeur&#xa0;» sont attendues ici.</translation>
    </message>
    <message>
        <source>There is no setting “%1” here. Use %2.</source>
        <translation>Il n&apos;y a pas de réglage «&#xa0;%1&#xa0;» ici. Utilisez %2.</translation>
    </message>
    <message>
        <source>“%1” takes a list. Start each entry with “- ”.</source>
        <translation>«&#xa0;%1&#xa0;» attend une liste. Commencez chaque entrée par «&#xa0;-&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” takes one value.</source>
        <translation>«&#xa0;%1&#xa0;» attend une seule valeur.</translation>
    </message>
    <message>
        <source>“%1” is no handle on the Git host. Write &quot;@organisation/team&quot; or an address.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un identifiant de l&apos;hébergeur Git. Écrivez &quot;@organisation/equipe&quot; ou une adresse.</translation>
    </message>
    <message>
        <source>This Meshwright reads version 1 of the settings, not %1. Install a newer one.</source>
        <translation>Ce Meshwright lit la version 1 des réglages, pas %1. Installez-en un plus récent.</translation>
    </message>
    <message>
        <source>New files can be ODCS 3.0, 3.1 or 3.2, not “%1”.</source>
        <translation>Les nouveaux fichiers peuvent être en ODCS 3.0, 3.1 ou 3.2, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is no severity. Use %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une gravité. Utilisez %2.</translation>
    </message>
    <message>
        <source>“%1” is no rule whose severity can be set. meshwright rules lists them; those of yaml/, compat/ and review/ are fixed.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une règle à gravité réglable. meshwright rules les liste&#xa0;; celles de yaml/, compat/ et review/ sont fixes.</translation>
    </message>
    <message>
        <source>Give this policy an id of letters, digits and hyphens.</source>
        <translation>Donnez à cette politique un id fait de lettres, chiffres et tirets.</translation>
    </message>
    <message>
        <source>There is already a rule %1. Choose another id.</source>
        <translation>La règle %1 existe déjà. Choisissez un autre id.</translation>
    </message>
    <message>
        <source>A policy is for one of: %1.</source>
        <translation>Une politique porte sur l&apos;un de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This policy requires nothing. Add “require”.</source>
        <translation>Cette politique n&apos;exige rien. Ajoutez «&#xa0;require&#xa0;».</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install it again.</source>
        <translation>Impossible de lancer %1&#xa0;: %2. Réinstallez-le.</translation>
    </message>
    <message>
        <source>%1 ended before it had answered: it was killed, or it crashed. Run again; if it recurs, lower the memory limit.</source>
        <translation>%1 s&apos;est arrêté avant de répondre&#xa0;: il a été tué ou a planté. Relancez&#xa0;; si cela se répète, baissez la limite de mémoire.</translation>
    </message>
    <message>
        <source>%1 was stopped at the memory limit of %2 MB. Raise the limit, or check fewer rows.</source>
        <translation>%1 a été arrêté à la limite de mémoire de %2 Mo. Relevez la limite, ou contrôlez moins de lignes.</translation>
    </message>
    <message>
        <source>The run was cancelled.</source>
        <translation>L&apos;exécution a été annulée.</translation>
    </message>
    <message>
        <source>The run was stopped at its time limit of %1. Raise the limit, or check fewer rows.</source>
        <translation>L&apos;exécution a été arrêtée à sa limite de %1. Relevez la limite, ou contrôlez moins de lignes.</translation>
    </message>
    <message>
        <source>Cannot connect to %1: %2. %3</source>
        <translation>Connexion à %1 impossible&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Check that the server is running and can be reached, and run again.</source>
        <translation>Vérifiez que le serveur tourne et est joignable, puis relancez.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost in mid-query: %2. %3</source>
        <translation>La connexion à %1 a été perdue en pleine requête&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Check the user and the password or token of your login for this server.</source>
        <translation>Vérifiez l&apos;utilisateur et le mot de passe ou jeton de votre connexion à ce serveur.</translation>
    </message>
    <message>
        <source>No login is tied to this server, so no secret was sent. If you trust it, add one under Connection, or set MESHWRIGHT_DB_HOST=%1 with MESHWRIGHT_DB_USER and MESHWRIGHT_DB_PASSWORD.</source>
        <translation>Aucun identifiant n&apos;est lié à ce serveur, aucun secret n&apos;a donc été envoyé. Si vous vous y fiez, ajoutez-en un sous Connexion, ou définissez MESHWRIGHT_DB_HOST=%1 avec MESHWRIGHT_DB_USER et MESHWRIGHT_DB_PASSWORD.</translation>
    </message>
    <message>
        <source>The path %1 holds a line break. Rename it.</source>
        <translation>Le chemin %1 contient un saut de ligne. Renommez-le.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1. Free some space, or set TMPDIR.</source>
        <translation>Impossible de créer un dossier dans %1. Libérez de la place, ou définissez TMPDIR.</translation>
    </message>
    <message>
        <source>DuckDB ran out of its %1 MB of memory, or of space in %2. Raise the memory limit, free some space, or check fewer rows.</source>
        <translation>DuckDB a épuisé ses %1 Mo de mémoire, ou la place dans %2. Relevez la limite, libérez de la place, ou contrôlez moins de lignes.</translation>
    </message>
    <message>
        <source>Cannot read %1. Check its permissions, and the space in %2.</source>
        <translation>Impossible de lire %1. Vérifiez ses droits, et la place dans %2.</translation>
    </message>
    <message>
        <source>This reads a tidied copy of the data, which is deleted after the run.</source>
        <translation>Ceci lit une copie nettoyée des données, supprimée après l&apos;exécution.</translation>
    </message>
    <message>
        <source>%1 is damaged, or from a newer Meshwright. Delete it, or upgrade.</source>
        <translation>%1 est endommagé, ou vient d&apos;un Meshwright plus récent. Supprimez-le, ou mettez à jour.</translation>
    </message>
    <message>
        <source>The system keychain cannot be used (%1). Unlock it, or give the secret in the environment.</source>
        <translation>Le trousseau du système est inutilisable (%1). Déverrouillez-le, ou donnez le secret dans l&apos;environnement.</translation>
    </message>
    <message>
        <source>it does not exist</source>
        <translation>elle n&apos;existe pas</translation>
    </message>
    <message>
        <source>several tables differ from it only in case</source>
        <translation>plusieurs tables n&apos;en diffèrent que par la casse</translation>
    </message>
    <message>
        <source>The server “%1” has no host. Add one.</source>
        <translation>Le serveur «&#xa0;%1&#xa0;» n&apos;a pas d&apos;hôte. Ajoutez-en un.</translation>
    </message>
    <message>
        <source>The contract would send the value of the environment variable %1 to “%2”, for which you have no login. Allow that if you trust the contract.</source>
        <translation>Le contrat enverrait la valeur de la variable d&apos;environnement %1 à «&#xa0;%2&#xa0;», pour lequel vous n&apos;avez pas d&apos;identifiant. Autorisez-le si vous vous fiez au contrat.</translation>
    </message>
    <message>
        <source>The table %1 cannot be read: %2. Check its name, the server&apos;s schema and your rights.</source>
        <translation>La table %1 est illisible&#xa0;: %2. Vérifiez son nom, le schéma du serveur et vos droits.</translation>
    </message>
    <message>
        <source>The contract %1 has no data on this server, so the two cannot be joined here.</source>
        <translation>Le contrat %1 n&apos;a pas de données sur ce serveur, les deux ne peuvent donc pas y être joints.</translation>
    </message>
    <message>
        <source>Servers of type “%1” cannot be checked directly. Export the data as CSV, JSON, Parquet or Avro and check that file.</source>
        <translation>Les serveurs de type «&#xa0;%1&#xa0;» ne se contrôlent pas directement. Exportez les données en CSV, JSON, Parquet ou Avro et contrôlez ce fichier.</translation>
    </message>
    <message>
        <source>The server does not say which SQL warehouse to use. Add the custom property httpPath to it, or give your login for %1 an ODBC data source.</source>
        <translation>Le serveur ne dit pas quel entrepôt SQL utiliser. Ajoutez-lui la propriété libre httpPath, ou donnez une source ODBC à votre connexion pour %1.</translation>
    </message>
    <message>
        <source>%1 does not answer as Trino does. Check the host and port.</source>
        <translation>%1 ne répond pas comme Trino. Vérifiez l&apos;hôte et le port.</translation>
    </message>
    <message>
        <source>Trino at %1 refused the login (HTTP %2). %3</source>
        <translation>Trino sur %1 a refusé la connexion (HTTP %2). %3</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made, so nothing was sent: %2. If the server has a private certificate, name its CA file in your login.</source>
        <translation>Aucune connexion sûre à %1 n&apos;a pu être établie, rien n&apos;a donc été envoyé&#xa0;: %2. Si le serveur a un certificat privé, indiquez son fichier d&apos;autorité dans votre connexion.</translation>
    </message>
    <message>
        <source>Trino at %1 stopped the query: %2. Run again later.</source>
        <translation>Trino sur %1 a arrêté la requête&#xa0;: %2. Relancez plus tard.</translation>
    </message>
    <message>
        <source>The server uses the environment variable %1, which is not set. Set it.</source>
        <translation>Le serveur utilise la variable d&apos;environnement %1, qui n&apos;est pas définie. Définissez-la.</translation>
    </message>
    <message>
        <source>%1 cannot be read as Avro (%2). It may be truncated or damaged: export it again.</source>
        <translation>%1 est illisible en Avro (%2). Il est peut-être tronqué ou endommagé&#xa0;: réexportez-le.</translation>
    </message>
    <message>
        <source>separated by semicolons</source>
        <translation>séparé par des points-virgules</translation>
    </message>
    <message>
        <source>separated by tabs</source>
        <translation>séparé par des tabulations</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>séparé par des virgules</translation>
    </message>
    <message>
        <source>separated by %1</source>
        <translation>séparé par %1</translation>
    </message>
    <message>
        <source>%1 is empty: it has not even a header row. Export it again.</source>
        <translation>%1 est vide&#xa0;: il n&apos;a pas même d&apos;en-tête. Réexportez-le.</translation>
    </message>
    <message>
        <source>%1 has no header row, or one with a quote that is never closed. Export it again.</source>
        <translation>%1 n&apos;a pas d&apos;en-tête, ou un en-tête au guillemet jamais fermé. Réexportez-le.</translation>
    </message>
    <message>
        <source>header on line %1</source>
        <translation>en-tête à la ligne %1</translation>
    </message>
    <message>
        <source>The first is line %1 of %2: the header has %3 cells and that row %4.</source>
        <translation>La première est la ligne %1 de %2&#xa0;: l&apos;en-tête a %3 cellules et cette ligne %4.</translation>
    </message>
    <message>
        <source>Cannot write a working copy of %1: %2. Free some space, or set TMPDIR.</source>
        <translation>Impossible d&apos;écrire une copie de travail de %1&#xa0;: %2. Libérez de la place, ou définissez TMPDIR.</translation>
    </message>
    <message>
        <source>In %1, a quote opened in the row on line %2 is never closed. Close it, or export the file again.</source>
        <translation>Dans %1, un guillemet ouvert à la ligne %2 n&apos;est jamais fermé. Fermez-le, ou réexportez le fichier.</translation>
    </message>
    <message>
        <source>empty rows left out: %1</source>
        <translation>lignes vides ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>The Delta log lacks version %1, so the live files are unknown. Copy the whole _delta_log folder.</source>
        <translation>Il manque la version %1 au journal Delta, les fichiers actifs sont donc inconnus. Copiez tout le dossier _delta_log.</translation>
    </message>
    <message>
        <source>The Delta log has no protocol or no schema. Copy the whole _delta_log folder.</source>
        <translation>Le journal Delta n&apos;a pas de protocole ou pas de schéma. Copiez tout le dossier _delta_log.</translation>
    </message>
    <message>
        <source>The Delta table uses features that are not supported here: %1. Check it through Trino or Databricks, or export it as Parquet.</source>
        <translation>La table Delta utilise des fonctions non prises en charge ici&#xa0;: %1. Contrôlez-la via Trino ou Databricks, ou exportez-la en Parquet.</translation>
    </message>
    <message>
        <source>The Delta log names %1, which is not there. Copy the whole table.</source>
        <translation>Le journal Delta nomme %1, qui est absent. Copiez toute la table.</translation>
    </message>
    <message>
        <source>%1 has no _delta_log folder, so it is no Delta table. Correct the path or the format.</source>
        <translation>%1 n&apos;a pas de dossier _delta_log, ce n&apos;est donc pas une table Delta. Corrigez le chemin ou le format.</translation>
    </message>
    <message>
        <source>The Delta log is damaged (%1). Copy the table again.</source>
        <translation>Le journal Delta est endommagé (%1). Recopiez la table.</translation>
    </message>
    <message>
        <source>%1 is empty. Export it again.</source>
        <translation>%1 est vide. Réexportez-le.</translation>
    </message>
    <message>
        <source>The JSON holds values that are not objects. Write a list of objects, or one object a line.</source>
        <translation>Le JSON contient des valeurs qui ne sont pas des objets. Écrivez une liste d&apos;objets, ou un objet par ligne.</translation>
    </message>
    <message>
        <source>records under “%1”</source>
        <translation>enregistrements sous «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The JSON has no fields. Export it again.</source>
        <translation>Le JSON n&apos;a aucun champ. Réexportez-le.</translation>
    </message>
    <message>
        <source>There is no local data for “%1”. Give a file for it, or add a local server.</source>
        <translation>Il n&apos;y a pas de données locales pour «&#xa0;%1&#xa0;». Donnez un fichier, ou ajoutez un serveur local.</translation>
    </message>
    <message>
        <source>The server “%1” has no path. Add one.</source>
        <translation>Le serveur «&#xa0;%1&#xa0;» n&apos;a pas de chemin. Ajoutez-en un.</translation>
    </message>
    <message>
        <source>No file was found at %1. Correct the path, or give a data file.</source>
        <translation>Aucun fichier trouvé à %1. Corrigez le chemin, ou donnez un fichier de données.</translation>
    </message>
    <message>
        <source>%1 holds files of different formats, such as %2 and %3. Narrow the path.</source>
        <translation>%1 contient des fichiers de formats différents, comme %2 et %3. Précisez le chemin.</translation>
    </message>
    <message>
        <source>The format “%1” cannot be read. Export the data as CSV, JSON, Parquet or Avro.</source>
        <translation>Le format «&#xa0;%1&#xa0;» est illisible. Exportez les données en CSV, JSON, Parquet ou Avro.</translation>
    </message>
    <message>
        <source>The contract reads %1, which is outside the repository. Allow that folder if you trust the contract.</source>
        <translation>Le contrat lit %1, qui est hors du dépôt. Autorisez ce dossier si vous vous fiez au contrat.</translation>
    </message>
    <message>
        <source>partitioned by %1</source>
        <translation>partitionné par %1</translation>
    </message>
    <message>
        <source>Cannot read %1: %2. Check its permissions.</source>
        <translation>Impossible de lire %1&#xa0;: %2. Vérifiez ses droits.</translation>
    </message>
    <message>
        <source>%1 is not a Parquet file, or is encrypted. Check its format.</source>
        <translation>%1 n&apos;est pas un fichier Parquet, ou est chiffré. Vérifiez son format.</translation>
    </message>
    <message>
        <source>%1 is truncated: the end of the Parquet file is missing. Copy or export it again.</source>
        <translation>%1 est tronqué&#xa0;: la fin du fichier Parquet manque. Recopiez-le ou réexportez-le.</translation>
    </message>
    <message>
        <source>The path matches several DuckDB files. Name one.</source>
        <translation>Le chemin correspond à plusieurs fichiers DuckDB. Indiquez-en un.</translation>
    </message>
    <message>
        <source>%1 has no table “%2”; it has: %3. Correct the object&apos;s physical name.</source>
        <translation>%1 n&apos;a pas de table «&#xa0;%2&#xa0;»&#xa0;; il a&#xa0;: %3. Corrigez le nom physique de l&apos;objet.</translation>
    </message>
    <message>
        <source>DuckDB table %1</source>
        <translation>table DuckDB %1</translation>
    </message>
    <message>
        <source>Cannot read %1. Check its permissions.</source>
        <translation>Impossible de lire %1. Vérifiez ses droits.</translation>
    </message>
    <message>
        <source>%1 is not a text file, nor Parquet, Avro or DuckDB. Export it in one of these formats.</source>
        <translation>%1 n&apos;est ni du texte, ni du Parquet, de l&apos;Avro ou du DuckDB. Exportez-le dans l&apos;un de ces formats.</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged. Copy or export it again.</source>
        <translation>%1 est tronqué ou endommagé. Recopiez-le ou réexportez-le.</translation>
    </message>
    <message>
        <source>UTF-8 with a byte-order mark</source>
        <translation>UTF-8 avec marque d&apos;ordre des octets</translation>
    </message>
    <message>
        <source>The column is stored as %1, so its values cannot be taken as %2.</source>
        <translation>La colonne est stockée comme %1, ses valeurs ne peuvent donc pas être prises pour %2.</translation>
    </message>
    <message>
        <source>Its parent is stored as %1, which cannot be looked into this way.</source>
        <translation>Son parent est stocké comme %1, qu&apos;on ne peut pas explorer ainsi.</translation>
    </message>
    <message>
        <source>The data has no field “%1”.</source>
        <translation>Les données n&apos;ont pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The data has several columns named “%1”. Rename all but one.</source>
        <translation>Les données ont plusieurs colonnes «&#xa0;%1&#xa0;». Renommez-les toutes sauf une.</translation>
    </message>
    <message>
        <source>The data has no column “%1”.</source>
        <translation>Les données n&apos;ont pas de colonne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no column “%2”.</source>
        <translation>%1 n&apos;a pas de colonne «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Not checked, because “%1” was not found in the data.</source>
        <translation>Non contrôlé, car «&#xa0;%1&#xa0;» est absent des données.</translation>
    </message>
    <message>
        <source>“%1” has no property “%2”. Correct the name in the rule.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a pas de propriété «&#xa0;%2&#xa0;». Corrigez le nom dans la règle.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>no offending rows</source>
        <translation>aucune ligne fautive</translation>
    </message>
    <message>
        <source>No row breaks this.</source>
        <translation>Aucune ligne ne l&apos;enfreint.</translation>
    </message>
    <message>
        <source>Broken in %1 of %2 rows. Expected: %3.</source>
        <translation>Enfreint dans %1 lignes sur %2. Attendu&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Measured %1; expected %2.</source>
        <translation>Mesuré&#xa0;: %1&#xa0;; attendu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>That is exactly on a bound: the standard excludes the bounds, and other tools include them. Use mustBeGreaterOrEqualTo and mustBeLessOrEqualTo to include them.</source>
        <translation>C&apos;est exactement sur une borne&#xa0;: la norme exclut les bornes, d&apos;autres outils les incluent. Utilisez mustBeGreaterOrEqualTo et mustBeLessOrEqualTo pour les inclure.</translation>
    </message>
    <message>
        <source>The parts of this key lie in different lists.</source>
        <translation>Les parties de cette clé sont dans des listes différentes.</translation>
    </message>
    <message>
        <source>“%1” could be several columns. Write it as contract.object.property.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner plusieurs colonnes. Écrivez contrat.objet.propriété.</translation>
    </message>
    <message>
        <source>“%1” is no column of %2. Correct the relationship.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une colonne de %2. Corrigez la relation.</translation>
    </message>
    <message>
        <source>The data that it refers to is not at hand. %1</source>
        <translation>Les données référencées ne sont pas disponibles. %1</translation>
    </message>
    <message>
        <source>The two sides of the relationship have different numbers of columns. Correct it.</source>
        <translation>Les deux côtés de la relation n&apos;ont pas le même nombre de colonnes. Corrigez-la.</translation>
    </message>
    <message>
        <source>The relationship leads to columns of several objects. Write one for each.</source>
        <translation>La relation mène à des colonnes de plusieurs objets. Écrivez-en une pour chacun.</translation>
    </message>
    <message>
        <source>found in %1</source>
        <translation>présent dans %1</translation>
    </message>
    <message>
        <source>%1 unique and never NULL</source>
        <translation>%1 unique et jamais NULL</translation>
    </message>
    <message>
        <source>no value twice</source>
        <translation>aucune valeur en double</translation>
    </message>
    <message>
        <source>The pattern takes too long on some values. Simplify its nested repetitions.</source>
        <translation>Le motif prend trop de temps sur certaines valeurs. Simplifiez ses répétitions imbriquées.</translation>
    </message>
    <message>
        <source>Cannot write a working file: %1. Free some space, or set TMPDIR.</source>
        <translation>Impossible d&apos;écrire un fichier de travail&#xa0;: %1. Libérez de la place, ou définissez TMPDIR.</translation>
    </message>
    <message>
        <source>The pattern %1 is no regular expression: %2. Correct it.</source>
        <translation>Le motif %1 n&apos;est pas une expression régulière&#xa0;: %2. Corrigez-le.</translation>
    </message>
    <message>
        <source>The query gave something that is neither a number nor true or false. Make it give one of these.</source>
        <translation>La requête n&apos;a donné ni un nombre, ni true ou false. Faites-lui donner l&apos;un de ceux-ci.</translation>
    </message>
    <message>
        <source>The query gave no row. Make it give exactly one value.</source>
        <translation>La requête n&apos;a donné aucune ligne. Faites-lui donner exactement une valeur.</translation>
    </message>
    <message>
        <source>The query gave several rows or columns. Make it give exactly one value.</source>
        <translation>La requête a donné plusieurs lignes ou colonnes. Faites-lui donner exactement une valeur.</translation>
    </message>
    <message>
        <source>Rows fit the header</source>
        <translation>Les lignes suivent l&apos;en-tête</translation>
    </message>
    <message>
        <source>as many cells as the header</source>
        <translation>autant de cellules que l&apos;en-tête</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Contrôle de %1</translation>
    </message>
    <message>
        <source>Looking at how %1 spells its values</source>
        <translation>Examen de l&apos;écriture des valeurs de %1</translation>
    </message>
    <message>
        <source>Checking %1: %2</source>
        <translation>Contrôle de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A reconciliation has no setting “%1”. Use: %2.</source>
        <translation>Un rapprochement n&apos;a pas de réglage «&#xa0;%1&#xa0;». Utilisez&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is no measure. Write rowCount, sum(property) or distinct(property).</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une mesure. Écrivez rowCount, sum(propriété) ou distinct(propriété).</translation>
    </message>
    <message>
        <source>The reconciliation has no measures. Write rowCount, sum(property) or distinct(property).</source>
        <translation>Le rapprochement n&apos;a aucune mesure. Écrivez rowCount, sum(propriété) ou distinct(propriété).</translation>
    </message>
    <message>
        <source>“%1” is no grouping. Write a property, or day(property).</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un regroupement. Écrivez une propriété, ou day(propriété).</translation>
    </message>
    <message>
        <source>“%1” is no tolerance. Write a number, or a percentage such as 0.5%.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une tolérance. Écrivez un nombre, ou un pourcentage comme 0.5%.</translation>
    </message>
    <message>
        <source>“%1” lies in a list. Compare a property that each row has once.</source>
        <translation>«&#xa0;%1&#xa0;» est dans une liste. Comparez une propriété que chaque ligne a une seule fois.</translation>
    </message>
    <message>
        <source>“%1” cannot be summed. Declare it as integer or number.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être additionné. Déclarez-le integer ou number.</translation>
    </message>
    <message>
        <source>There are more than %1 groups. Group more coarsely.</source>
        <translation>Il y a plus de %1 groupes. Regroupez plus largement.</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>Toutes les lignes</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Groupe %1</translation>
    </message>
    <message>
        <source>differing: %1 of %2</source>
        <translation>écarts&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1 and %2 agree.</source>
        <translation>%1 et %2 concordent.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3 of %4 comparisons. The first is %5 for %6: %7 against %8.</source>
        <translation>%1 et %2 diffèrent dans %3 comparaisons sur %4. La première est %5 pour %6&#xa0;: %7 contre %8.</translation>
    </message>
    <message>
        <source>The repository has no contract “%1”. Correct the reconciliation.</source>
        <translation>Le dépôt n&apos;a pas de contrat «&#xa0;%1&#xa0;». Corrigez le rapprochement.</translation>
    </message>
    <message>
        <source>%1 has no object “%2”. Name one in the reconciliation&apos;s `object`.</source>
        <translation>%1 n&apos;a pas d&apos;objet «&#xa0;%2&#xa0;». Nommez-en un dans le `object` du rapprochement.</translation>
    </message>
    <message>
        <source>The reconciliation names nothing to compare with. Give it a `server` or a `contract`.</source>
        <translation>Le rapprochement ne nomme rien à quoi comparer. Donnez-lui un `server` ou un `contract`.</translation>
    </message>
    <message>
        <source>the given file</source>
        <translation>le fichier donné</translation>
    </message>
    <message>
        <source>This server is the one that the rule compares with. Run the checks on the other.</source>
        <translation>Ce serveur est celui auquel la règle compare. Lancez les contrôles sur l&apos;autre.</translation>
    </message>
    <message>
        <source>It compares with the remote server “%1”, which is contacted only when a run names its server.</source>
        <translation>Elle compare au serveur distant «&#xa0;%1&#xa0;», contacté seulement quand une exécution nomme son serveur.</translation>
    </message>
    <message>
        <source>same as %1</source>
        <translation>identique à %1</translation>
    </message>
    <message>
        <source>within %1 of %2</source>
        <translation>à %1 près de %2</translation>
    </message>
    <message>
        <source>%1 could not be measured. %2</source>
        <translation>%1 n&apos;a pas pu être mesuré. %2</translation>
    </message>
    <message>
        <source>The rule names no column. Move it to a property, or list `properties` in its arguments.</source>
        <translation>La règle ne nomme aucune colonne. Placez-la sur une propriété, ou listez `properties` dans ses arguments.</translation>
    </message>
    <message>
        <source>The rule does not say what is valid. Give it `validValues` or `pattern` in its arguments.</source>
        <translation>La règle ne dit pas ce qui est valide. Donnez-lui `validValues` ou `pattern` dans ses arguments.</translation>
    </message>
    <message>
        <source>The rule has no limit. Add one, such as mustBe.</source>
        <translation>La règle n&apos;a pas de limite. Ajoutez-en une, comme mustBe.</translation>
    </message>
    <message>
        <source>The query gave NULL. Make it give a number, for instance with coalesce.</source>
        <translation>La requête a donné NULL. Faites-lui donner un nombre, par exemple avec coalesce.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>“%1” is no metric of the standard&apos;s library. Write the rule in SQL.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une métrique de la bibliothèque de la norme. Écrivez la règle en SQL.</translation>
    </message>
    <message>
        <source>%1 outside %2</source>
        <translation>%1 hors de %2</translation>
    </message>
    <message>
        <source>%1 not matching %2</source>
        <translation>%1 ne correspondant pas à %2</translation>
    </message>
    <message>
        <source>The SQL was refused: it reads “%1”, which is no object of this contract. Write {object} for the data under test.</source>
        <translation>Le SQL a été refusé&#xa0;: il lit «&#xa0;%1&#xa0;», qui n&apos;est pas un objet de ce contrat. Écrivez {object} pour les données contrôlées.</translation>
    </message>
    <message>
        <source>Reconciliation</source>
        <translation>Rapprochement</translation>
    </message>
    <message>
        <source>SQL rule</source>
        <translation>Règle SQL</translation>
    </message>
    <message>
        <source>Rule in words</source>
        <translation>Règle textuelle</translation>
    </message>
    <message>
        <source>Custom rule</source>
        <translation>Règle personnalisée</translation>
    </message>
    <message>
        <source>Null values</source>
        <translation>Valeurs nulles</translation>
    </message>
    <message>
        <source>Duplicate values</source>
        <translation>Valeurs en double</translation>
    </message>
    <message>
        <source>Row count</source>
        <translation>Nombre de lignes</translation>
    </message>
    <message>
        <source>Library rule</source>
        <translation>Règle de bibliothèque</translation>
    </message>
    <message>
        <source>A rule in words is for people to check.</source>
        <translation>Une règle textuelle se contrôle à la main.</translation>
    </message>
    <message>
        <source>This rule is for another engine: %1.</source>
        <translation>Cette règle est pour un autre moteur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The format “%1” is not known. Add a pattern that says what it means.</source>
        <translation>Le format «&#xa0;%1&#xa0;» est inconnu. Ajoutez un motif qui le décrit.</translation>
    </message>
    <message>
        <source>The format “%1” is not known. Use one such as i32, u64 or f64.</source>
        <translation>Le format «&#xa0;%1&#xa0;» est inconnu. Utilisez par exemple i32, u64 ou f64.</translation>
    </message>
    <message>
        <source>Has a value</source>
        <translation>A une valeur</translation>
    </message>
    <message>
        <source>no NULL</source>
        <translation>aucun NULL</translation>
    </message>
    <message>
        <source>Column is present</source>
        <translation>La colonne est présente</translation>
    </message>
    <message>
        <source>a column “%1”</source>
        <translation>une colonne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>present</source>
        <translation>présente</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>absente</translation>
    </message>
    <message>
        <source>The data has this column.</source>
        <translation>Les données ont cette colonne.</translation>
    </message>
    <message>
        <source>It is stored as %1.</source>
        <translation>Elle est stockée comme %1.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet&apos;s serial number: format the column as dates and export it again.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à un numéro de série de tableur&#xa0;: formatez la colonne en dates et réexportez.</translation>
    </message>
    <message>
        <source>One of them holds “%1”.</source>
        <translation>L&apos;une d&apos;elles contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>parmi %1</translation>
    </message>
    <message>
        <source>Shortest length</source>
        <translation>Longueur minimale</translation>
    </message>
    <message>
        <source>Longest length</source>
        <translation>Longueur maximale</translation>
    </message>
    <message>
        <source>matches %1</source>
        <translation>correspond à %1</translation>
    </message>
    <message>
        <source>The limit “%1” is no %2. Correct it.</source>
        <translation>La limite «&#xa0;%1&#xa0;» n&apos;est pas de type %2. Corrigez-la.</translation>
    </message>
    <message>
        <source>Multiple</source>
        <translation>Multiple</translation>
    </message>
    <message>
        <source>a multiple of %1</source>
        <translation>un multiple de %1</translation>
    </message>
    <message>
        <source>multipleOf must be greater than zero. Correct it.</source>
        <translation>multipleOf doit être supérieur à zéro. Corrigez-le.</translation>
    </message>
    <message>
        <source>fits %1</source>
        <translation>tient dans %1</translation>
    </message>
    <message>
        <source>with a time zone</source>
        <translation>avec fuseau horaire</translation>
    </message>
    <message>
        <source>without a time zone</source>
        <translation>sans fuseau horaire</translation>
    </message>
    <message>
        <source>Items are unique</source>
        <translation>Les éléments sont uniques</translation>
    </message>
    <message>
        <source>no item twice</source>
        <translation>aucun élément en double</translation>
    </message>
    <message>
        <source>Fewest properties</source>
        <translation>Minimum de propriétés</translation>
    </message>
    <message>
        <source>Most properties</source>
        <translation>Maximum de propriétés</translation>
    </message>
    <message>
        <source>Required properties</source>
        <translation>Propriétés obligatoires</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>a %1</translation>
    </message>
    <message>
        <source>The contract has no object “%1”. Choose one of: %2.</source>
        <translation>Le contrat n&apos;a pas d&apos;objet «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Freshness</source>
        <translation>Fraîcheur</translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Conservation</translation>
    </message>
    <message>
        <source>“%1” is no duration. Give a value and a unit, such as 4 and h.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une durée. Donnez une valeur et une unité, comme 4 et h.</translation>
    </message>
    <message>
        <source>“%1” holds no dates or timestamps. Name another element in the SLA.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient ni dates ni horodatages. Nommez un autre élément dans le SLA.</translation>
    </message>
    <message>
        <source>newest at most %1 old</source>
        <translation>la plus récente a au plus %1</translation>
    </message>
    <message>
        <source>oldest at most %1 old</source>
        <translation>la plus ancienne a au plus %1</translation>
    </message>
    <message>
        <source>no times</source>
        <translation>aucune date</translation>
    </message>
    <message>
        <source>No row has a time in this column.</source>
        <translation>Aucune ligne n&apos;a de date dans cette colonne.</translation>
    </message>
    <message>
        <source>%1 ahead</source>
        <translation>en avance de %1</translation>
    </message>
    <message>
        <source>%1 old</source>
        <translation>vieille de %1</translation>
    </message>
    <message>
        <source>The newest row is %1; the SLA allows %2.</source>
        <translation>La ligne la plus récente est %1&#xa0;; le SLA permet %2.</translation>
    </message>
    <message>
        <source>The oldest row is %1; the SLA keeps %2.</source>
        <translation>La ligne la plus ancienne est %1&#xa0;; le SLA conserve %2.</translation>
    </message>
    <message>
        <source>The newest row is dated %1 of now, so it tells nothing about freshness.</source>
        <translation>La ligne la plus récente est %1 sur maintenant, elle ne dit donc rien de la fraîcheur.</translation>
    </message>
    <message>
        <source>The SLA names no column to measure. Set its element to a timestamp column.</source>
        <translation>Le SLA ne nomme aucune colonne à mesurer. Donnez-lui pour élément une colonne d&apos;horodatage.</translation>
    </message>
    <message>
        <source>This SLA cannot be measured on the data.</source>
        <translation>Ce SLA ne se mesure pas sur les données.</translation>
    </message>
    <message>
        <source>The contract has no “%1”. Correct the SLA&apos;s element.</source>
        <translation>Le contrat n&apos;a pas de «&#xa0;%1&#xa0;». Corrigez l&apos;élément du SLA.</translation>
    </message>
    <message>
        <source>true and false as %1 and %2</source>
        <translation>vrai et faux comme %1 et %2</translation>
    </message>
    <message>
        <source>dates like %1</source>
        <translation>dates comme %1</translation>
    </message>
    <message>
        <source>numbers like 1,234.5</source>
        <translation>nombres comme 1,234.5</translation>
    </message>
    <message>
        <source>numbers like 1 234.5</source>
        <translation>nombres comme 1 234.5</translation>
    </message>
    <message>
        <source>decimal commas</source>
        <translation>virgules décimales</translation>
    </message>
    <message>
        <source>The format “%1” holds “%2”, which is not known. Write it like yyyy-MM-dd HH:mm:ss.</source>
        <translation>Le format «&#xa0;%1&#xa0;» contient «&#xa0;%2&#xa0;», qui est inconnu. Écrivez-le comme yyyy-MM-dd HH:mm:ss.</translation>
    </message>
    <message>
        <source>times like 1:30 PM</source>
        <translation>heures comme 1:30 PM</translation>
    </message>
    <message>
        <source>“%1” is no time zone. Write a name such as Europe/Berlin.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un fuseau horaire. Écrivez un nom comme Europe/Paris.</translation>
    </message>
    <message>
        <source>The numbers in “%1”, such as %2, are ambiguous: the comma may mark decimals or thousands. Export them without thousands marks.</source>
        <translation>Les nombres de «&#xa0;%1&#xa0;», comme %2, sont ambigus&#xa0;: la virgule peut marquer les décimales ou les milliers. Exportez-les sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>The dates in “%1”, such as %2, are ambiguous: day or month may come first. Give the property a format (dd/MM/yyyy or MM/dd/yyyy), or choose the date order for this run.</source>
        <translation>Les dates de «&#xa0;%1&#xa0;», comme %2, sont ambiguës&#xa0;: le jour ou le mois peut venir en premier. Donnez un format à la propriété (dd/MM/yyyy ou MM/dd/yyyy), ou choisissez l&apos;ordre pour cette exécution.</translation>
    </message>
    <message>
        <source>Less than %1% NULL</source>
        <translation>Moins de %1 % de NULL</translation>
    </message>
    <message>
        <source>Only these values: %1</source>
        <translation>Seulement ces valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>At most %1 characters</source>
        <translation>Au plus %1 caractères</translation>
    </message>
    <message>
        <source>At least %1</source>
        <translation>Au moins %1</translation>
    </message>
    <message>
        <source>At most %1</source>
        <translation>Au plus %1</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Warned</source>
        <translation>Averti</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échoué</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incomplet</translation>
    </message>
    <message>
        <source>“%1” is in the data but not in the contract.</source>
        <translation>«&#xa0;%1&#xa0;» est dans les données mais pas dans le contrat.</translation>
    </message>
    <message>
        <source>“%1” is stored as %2, but declared as %3.</source>
        <translation>«&#xa0;%1&#xa0;» est stocké comme %2, mais déclaré %3.</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 réussis</translation>
    </message>
    <message>
        <source>%1 warned</source>
        <translation>%1 avertis</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 échoués</translation>
    </message>
    <message>
        <source>%1 could not run</source>
        <translation>%1 inexécutables</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 ignorés</translation>
    </message>
    <message>
        <source>no check ran</source>
        <translation>aucun contrôle exécuté</translation>
    </message>
    <message>
        <source>%1: %2. %3</source>
        <translation>%1&#xa0;: %2. %3</translation>
    </message>
    <message>
        <source>Declare as %1</source>
        <translation>Déclarer comme %1</translation>
    </message>
    <message>
        <source>Add to the contract</source>
        <translation>Ajouter au contrat</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Cannot write %1: %2. Free some space or choose another folder.</source>
        <translation>Impossible d&apos;écrire %1&#xa0;: %2. Libérez de la place ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Rows cannot be sorted into valid and rejected until this is cured. %1: %2</source>
        <translation>Les lignes ne peuvent être triées en valides et rejetées tant que ceci n&apos;est pas corrigé. %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1&#xa0;: %2 (%3)</translation>
    </message>
    <message>
        <source>%1 is the data under test. Choose another folder.</source>
        <translation>%1 est la donnée contrôlée. Choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>Rows stay on their server. Export them to a file and quarantine that.</source>
        <translation>Les lignes restent sur leur serveur. Exportez-les dans un fichier et mettez celui-ci en quarantaine.</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>No check matches the filter. Widen it.</source>
        <translation>Aucun contrôle ne correspond au filtre. Élargissez-le.</translation>
    </message>
    <message>
        <source>The contract has no schema, so there is nothing to check. Add an object.</source>
        <translation>Le contrat n&apos;a pas de schéma, il n&apos;y a donc rien à contrôler. Ajoutez un objet.</translation>
    </message>
    <message>
        <source>Not in this script: %1. %2</source>
        <translation>Absent de ce script&#xa0;: %1. %2</translation>
    </message>
    <message>
        <source>Checks of %1 %2 for %3. Times are in UTC.</source>
        <translation>Contrôles de %1 %2 pour %3. Les heures sont en UTC.</translation>
    </message>
    <message>
        <source>Connected to %1, and can read: %2.</source>
        <translation>Connecté à %1&#xa0;; lecture possible&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The contract has no server “%1”, nor any other. Add one, or give a data file.</source>
        <translation>Le contrat n&apos;a pas de serveur «&#xa0;%1&#xa0;», ni aucun autre. Ajoutez-en un, ou donnez un fichier de données.</translation>
    </message>
    <message>
        <source>The contract has no server “%1”. Choose one of: %2.</source>
        <translation>Le contrat n&apos;a pas de serveur «&#xa0;%1&#xa0;». Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The contract names no server. Add one, or give a data file.</source>
        <translation>Le contrat ne nomme aucun serveur. Ajoutez-en un, ou donnez un fichier de données.</translation>
    </message>
    <message>
        <source>The contract has no local server. Choose one of its servers (%1), or give a data file.</source>
        <translation>Le contrat n&apos;a pas de serveur local. Choisissez l&apos;un de ses serveurs (%1), ou donnez un fichier de données.</translation>
    </message>
    <message>
        <source>This engine cannot check this. Export the data to a file and check that.</source>
        <translation>Ce moteur ne sait pas contrôler ceci. Exportez les données dans un fichier et contrôlez-le.</translation>
    </message>
    <message>
        <source>The regular expressions of %1 cannot run this pattern. Export the data to a file and check that.</source>
        <translation>Les expressions régulières de %1 ne savent pas exécuter ce motif. Exportez les données dans un fichier et contrôlez-le.</translation>
    </message>
    <message>
        <source>A limit is not a finite number. Write a number.</source>
        <translation>Une limite n&apos;est pas un nombre fini. Écrivez un nombre.</translation>
    </message>
    <message>
        <source>a bracket is never closed</source>
        <translation>une parenthèse n&apos;est jamais fermée</translation>
    </message>
    <message>
        <source>The SQL was refused: %1. Write one SELECT that reads only the contract&apos;s own objects.</source>
        <translation>Le SQL a été refusé&#xa0;: %1. Écrivez un SELECT qui ne lit que les objets du contrat.</translation>
    </message>
    <message>
        <source>it holds more than one statement</source>
        <translation>il contient plus d&apos;une instruction</translation>
    </message>
    <message>
        <source>a bracket is closed that was never opened</source>
        <translation>une parenthèse jamais ouverte est fermée</translation>
    </message>
    <message>
        <source>it calls %1, which is not known to only compute</source>
        <translation>il appelle %1, dont on ne sait pas s&apos;il ne fait que calculer</translation>
    </message>
    <message>
        <source>it reads from %1</source>
        <translation>il lit depuis %1</translation>
    </message>
    <message>
        <source>The query uses %1, but the rule belongs to no column. Move the rule to a property, or write the column&apos;s name.</source>
        <translation>La requête utilise %1, mais la règle n&apos;appartient à aucune colonne. Placez-la sur une propriété, ou écrivez le nom de la colonne.</translation>
    </message>
    <message>
        <source>The SQL was refused: it is not a SELECT. Write one SELECT that gives one number.</source>
        <translation>Le SQL a été refusé&#xa0;: ce n&apos;est pas un SELECT. Écrivez un SELECT qui donne un nombre.</translation>
    </message>
    <message>
        <source>The row filter reads the table %1. Use only the columns of the row.</source>
        <translation>Le filtre de lignes lit la table %1. N&apos;utilisez que les colonnes de la ligne.</translation>
    </message>
    <message>
        <source>The quote or comment at %1 is never closed. Close it.</source>
        <translation>Le guillemet ou commentaire à %1 n&apos;est jamais fermé. Fermez-le.</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>observed</source>
        <translation>observé</translation>
    </message>
    <message>
        <source>foreign key</source>
        <translation>clé étrangère</translation>
    </message>
    <message>
        <source>publishes</source>
        <translation>publie</translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>cycle</translation>
    </message>
    <message>
        <source>There are no contracts or products here.</source>
        <translation>Il n&apos;y a ici ni contrat ni produit.</translation>
    </message>
    <message>
        <source>There is no format “%1”. Use text, %2.</source>
        <translation>Le format «&#xa0;%1&#xa0;» n&apos;existe pas. Utilisez text, %2.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Aucun problème</translation>
    </message>
    <message>
        <source>| Severity | Place | Finding | Rule |</source>
        <translation>| Gravité | Endroit | Constat | Règle |</translation>
    </message>
    <message>
        <source>Quality: %1</source>
        <translation>Qualité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Against %1. %2</source>
        <translation>Par rapport à %1. %2</translation>
    </message>
    <message>
        <source>Introduced by this change</source>
        <translation>Introduit par ce changement</translation>
    </message>
    <message>
        <source>Already there before this change</source>
        <translation>Déjà présent avant ce changement</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravité</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Endroit</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Constat</translation>
    </message>
    <message>
        <source>Already there before this change:</source>
        <translation>Déjà présent avant ce changement&#xa0;:</translation>
    </message>
    <message>
        <source>%1, against %2. %3</source>
        <translation>%1, par rapport à %2. %3</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>Impact</translation>
    </message>
    <message>
        <source>Forward/backward</source>
        <translation>Ascendant/descendant</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>The history is incomplete: this shallow clone does not show where the change left %1. Fetch all branches with git fetch --unshallow (in GitHub Actions, fetch-depth: 0), or name the base with --base.</source>
        <translation>L&apos;historique est incomplet&#xa0;: ce clone superficiel ne montre pas où le changement a quitté %1. Récupérez toutes les branches avec git fetch --unshallow (dans GitHub Actions, fetch-depth: 0), ou indiquez la base avec --base.</translation>
    </message>
    <message>
        <source>its base</source>
        <translation>sa base</translation>
    </message>
    <message>
        <source>There is no base branch or revision “%1”. Fetch it, or name the base with --base or with baseBranch in meshwright.yaml.</source>
        <translation>La branche ou révision de base «&#xa0;%1&#xa0;» n&apos;existe pas. Récupérez-la, ou indiquez la base avec --base ou baseBranch dans meshwright.yaml.</translation>
    </message>
    <message>
        <source>This branch has no history in common with %1. Name another base.</source>
        <translation>Cette branche n&apos;a aucun historique commun avec %1. Indiquez une autre base.</translation>
    </message>
    <message>
        <source>the files as they were opened</source>
        <translation>les fichiers à l&apos;ouverture</translation>
    </message>
    <message>
        <source>There is already a hook at %1. Add “meshwright check” to it yourself.</source>
        <translation>Il y a déjà un hook à %1. Ajoutez-y vous-même «&#xa0;meshwright check&#xa0;».</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Par rapport à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 stays published beside it.</source>
        <translation>%1 reste publié à côté.</translation>
    </message>
    <message>
        <source>It was deprecated, and its sunset has passed.</source>
        <translation>Il était déprécié, et sa date de retrait est passée.</translation>
    </message>
    <message>
        <source>Every affected consumer has approved or moved off.</source>
        <translation>Chaque consommateur touché a approuvé ou s&apos;en est détaché.</translation>
    </message>
    <message>
        <source>No declared consumer is affected.</source>
        <translation>Aucun consommateur déclaré n&apos;est touché.</translation>
    </message>
    <message>
        <source>Waived until %1: %2</source>
        <translation>Dérogation jusqu&apos;au %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It needs %1 of notice.</source>
        <translation>Il faut %1 de préavis.</translation>
    </message>
    <message>
        <source>It affects %1.</source>
        <translation>Cela touche %1.</translation>
    </message>
    <message>
        <source>It is deprecated, and may go on %1.</source>
        <translation>Il est déprécié, et peut disparaître le %1.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Becomes %1</source>
        <translation>Devient %1</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Exige %1</translation>
    </message>
    <message>
        <source>not approved</source>
        <translation>non approuvé</translation>
    </message>
    <message>
        <source>approved</source>
        <translation>approuvé</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>dérogé</translation>
    </message>
    <message>
        <source>moved off</source>
        <translation>s&apos;en est détaché</translation>
    </message>
    <message>
        <source>Blocked, so nothing was published. %1</source>
        <translation>Bloqué, rien n&apos;a donc été publié. %1</translation>
    </message>
    <message>
        <source>There is nothing to publish.</source>
        <translation>Il n&apos;y a rien à publier.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Publish %1</source>
        <translation>Publier %1</translation>
    </message>
    <message>
        <source>Publish %1 contracts</source>
        <translation>Publier %1 contrats</translation>
    </message>
    <message>
        <source>Update %1</source>
        <translation>Mettre à jour %1</translation>
    </message>
    <message>
        <source>Update %1 files</source>
        <translation>Mettre à jour %1 fichiers</translation>
    </message>
    <message>
        <source>A waiver needs a “reason”, and “expires” as YYYY-MM-DD.</source>
        <translation>Une dérogation demande «&#xa0;reason&#xa0;», et «&#xa0;expires&#xa0;» au format AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>It lacks its “changes” or its “consumer”. Record it again.</source>
        <translation>Il lui manque «&#xa0;changes&#xa0;» ou «&#xa0;consumer&#xa0;». Consignez-le à nouveau.</translation>
    </message>
    <message>
        <source>This record does not count. %1</source>
        <translation>Cet enregistrement ne compte pas. %1</translation>
    </message>
    <message>
        <source>A waiver needs a reason and an expiry date (YYYY-MM-DD) that has not passed.</source>
        <translation>Une dérogation demande un motif et une date d&apos;expiration (AAAA-MM-JJ) non dépassée.</translation>
    </message>
    <message>
        <source>Please check what this means for you, and tell us if you need more time.</source>
        <translation>Merci de voir ce que cela implique pour vous, et de nous dire s&apos;il vous faut plus de temps.</translation>
    </message>
    <message>
        <source>Planned change to %1</source>
        <translation>Changement prévu de %1</translation>
    </message>
    <message>
        <source>Hello %1,

We plan to change %2:

%3

This reaches:

%4

%5

%6</source>
        <translation>Bonjour %1,

Nous prévoyons de modifier %2&#xa0;:

%3

Cela touche&#xa0;:

%4

%5

%6</translation>
    </message>
    <message>
        <source>The version is not raised as far as the changes need.</source>
        <translation>La version n&apos;est pas montée autant que les changements l&apos;exigent.</translation>
    </message>
    <message>
        <source>The version is already published with other content.</source>
        <translation>La version est déjà publiée avec un autre contenu.</translation>
    </message>
    <message>
        <source>A breaking change has no old major version beside it, no passed sunset, no approvals and no waiver.</source>
        <translation>Une rupture n&apos;a ni ancienne version majeure à côté, ni date de retrait passée, ni approbations, ni dérogation.</translation>
    </message>
    <message>
        <source>A contract stops meeting what a subscription expects; the SLA&apos;s change then needs resolving in every mode.</source>
        <translation>Un contrat cesse de répondre à l&apos;attente d&apos;un abonnement&#xa0;; le changement de SLA doit alors être résolu dans tous les modes.</translation>
    </message>
    <message>
        <source>A quality check newly fails or errors.</source>
        <translation>Un contrôle de qualité se met à échouer ou à produire une erreur.</translation>
    </message>
    <message>
        <source>An approval or waiver cannot be read, and does not count.</source>
        <translation>Une approbation ou dérogation est illisible, et ne compte pas.</translation>
    </message>
    <message>
        <source>%1 %2 is already published with other content. Use %3.</source>
        <translation>%1 %2 est déjà publié avec un autre contenu. Utilisez %3.</translation>
    </message>
    <message>
        <source>%1 is at %2, and this change needs %3.</source>
        <translation>%1 est en %2, et ce changement exige %3.</translation>
    </message>
    <message>
        <source>Raise to %1</source>
        <translation>Passer à %1</translation>
    </message>
    <message>
        <source>This waiver expired on %1.</source>
        <translation>Cette dérogation a expiré le %1.</translation>
    </message>
    <message>
        <source>%1 needs %2 of notice, so it cannot go before %3. Give it a sunset on or after that day.</source>
        <translation>%1 exige %2 de préavis et ne peut disparaître avant le %3. Fixez son retrait à ce jour ou après.</translation>
    </message>
    <message>
        <source>Quality of %1: %2</source>
        <translation>Qualité de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>not run.</source>
        <translation>non exécutée.</translation>
    </message>
    <message>
        <source>not run, as there is no local data.</source>
        <translation>non exécutée, faute de données locales.</translation>
    </message>
    <message>
        <source>not run. %1</source>
        <translation>non exécutée. %1</translation>
    </message>
    <message>
        <source>No contract or product differs from %1.</source>
        <translation>Aucun contrat ni produit ne diffère de %1.</translation>
    </message>
    <message>
        <source>Nothing stands in the way of publishing.</source>
        <translation>Rien ne s&apos;oppose à la publication.</translation>
    </message>
    <message>
        <source>Only the version needs raising, which Publish does for you.</source>
        <translation>Seule la version doit monter, ce que Publier fait pour vous.</translation>
    </message>
    <message>
        <source>Correct the errors that this change introduces.</source>
        <translation>Corrigez les erreurs qu&apos;introduit ce changement.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 32 MB. Split it.</source>
        <translation>Le fichier dépasse la limite de 32 Mo. Scindez-le.</translation>
    </message>
    <message>
        <source>The file is not UTF-8 and was read as Windows-1252, which other tools will not do. Save it as UTF-8.</source>
        <translation>Le fichier n&apos;est pas en UTF-8 et a été lu en Windows-1252, ce que d&apos;autres outils ne feront pas. Enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>“%1” is not a JSON Pointer. Start it with a slash, as in /schema/0/name.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un pointeur JSON. Commencez par une barre oblique, comme /schema/0/name.</translation>
    </message>
    <message>
        <source>This change cannot be made without disturbing the text around line %1. Make it in the YAML view.</source>
        <translation>Ce changement perturberait le texte autour de la ligne %1. Faites-le dans la vue YAML.</translation>
    </message>
    <message>
        <source>Line %1 must be mended first. %2</source>
        <translation>La ligne %1 doit d&apos;abord être corrigée. %2</translation>
    </message>
    <message>
        <source>There is no %1. Use a number from 0 to %2, or - to add at the end.</source>
        <translation>%1 n&apos;existe pas. Utilisez un nombre de 0 à %2, ou - pour ajouter à la fin.</translation>
    </message>
    <message>
        <source>%1 is a single value, so nothing can be put inside it. Set it as a whole.</source>
        <translation>%1 est une valeur simple, on ne peut rien y mettre. Définissez-la en entier.</translation>
    </message>
    <message>
        <source>The whole document cannot be removed. Name a key or an item.</source>
        <translation>Le document entier ne peut pas être supprimé. Indiquez une clé ou un élément.</translation>
    </message>
    <message>
        <source>%1 is not a list. Make it one in the YAML view.</source>
        <translation>%1 n&apos;est pas une liste. Faites-en une dans la vue YAML.</translation>
    </message>
    <message>
        <source>“%1” is there already. Remove one of the two.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà là. Supprimez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>The file holds more than 1,000,000 values, counting what its aliases repeat. Split it.</source>
        <translation>Le fichier contient plus de 1 000 000 de valeurs, répétitions des alias comprises. Scindez-le.</translation>
    </message>
    <message>
        <source>This alias refers to the value that contains it, without end. Write the value out.</source>
        <translation>Cet alias renvoie sans fin à la valeur qui le contient. Écrivez la valeur en entier.</translation>
    </message>
    <message>
        <source>Values are nested more than 100 levels deep here. Flatten them.</source>
        <translation>Les valeurs sont ici imbriquées sur plus de 100 niveaux. Aplatissez-les.</translation>
    </message>
    <message>
        <source>Aliases repeat more than 32 MB of text. Use fewer of them.</source>
        <translation>Les alias répètent plus de 32 Mo de texte. Utilisez-en moins.</translation>
    </message>
    <message>
        <source>“%1” is also written on line %2, and only one of the two can count. Remove the other.</source>
        <translation>«&#xa0;%1&#xa0;» figure aussi ligne %2, et un seul des deux peut compter. Supprimez l&apos;autre.</translation>
    </message>
    <message>
        <source>A second document starts here and is not read. Move it to a file of its own.</source>
        <translation>Un second document commence ici et n&apos;est pas lu. Déplacez-le dans son propre fichier.</translation>
    </message>
    <message>
        <source>This line is indented with a tab. Indent it with spaces.</source>
        <translation>Cette ligne est indentée par une tabulation. Indentez-la avec des espaces.</translation>
    </message>
    <message>
        <source>This line is a Markdown code fence. Delete it, and the one at the end.</source>
        <translation>Cette ligne est une clôture de code Markdown. Supprimez-la, ainsi que celle de la fin.</translation>
    </message>
    <message>
        <source>A value starts with *, which refers to an anchor that is not defined above. Put it in quotes.</source>
        <translation>Une valeur commence par *, ce qui renvoie à une ancre non définie plus haut. Mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>A [ or { here or above is not closed. Add the closing bracket, or put the text in quotes.</source>
        <translation>Un [ ou { ici ou plus haut n&apos;est pas fermé. Fermez-le, ou mettez le texte entre guillemets.</translation>
    </message>
    <message>
        <source>A backslash between double quotes starts an escape. Use single quotes, or double the backslash.</source>
        <translation>Une barre inverse entre guillemets doubles ouvre un échappement. Utilisez des guillemets simples, ou doublez-la.</translation>
    </message>
    <message>
        <source>This value contains a colon followed by a space. Put the value in quotes.</source>
        <translation>Cette valeur contient un deux-points suivi d&apos;une espace. Mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>This value starts with a character that YAML reserves. Put the value in quotes.</source>
        <translation>Cette valeur commence par un caractère réservé de YAML. Mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>This line does not fit the lines above (%1). Check its indentation, colon and quotes.</source>
        <translation>Cette ligne ne s&apos;accorde pas aux précédentes (%1). Vérifiez son indentation, son deux-points et ses guillemets.</translation>
    </message>
    <message>
        <source>The quote that opens here is not closed. Add the closing quote.</source>
        <translation>Le guillemet ouvert ici n&apos;est pas fermé. Ajoutez le guillemet fermant.</translation>
    </message>
    <message>
        <source>This line has a no-break space, as text copied from a web page does. Type a normal space.</source>
        <translation>Cette ligne contient une espace insécable, comme le texte copié d&apos;une page web. Tapez une espace normale.</translation>
    </message>
    <message>
        <source>Neither YAML nor JSON has // comments. Delete this line.</source>
        <translation>Ni YAML ni JSON n&apos;a de commentaires //. Supprimez cette ligne.</translation>
    </message>
    <message>
        <source>There is a control character here. Remove it, and save the file as UTF-8 text.</source>
        <translation>Il y a ici un caractère de contrôle. Supprimez-le, et enregistrez le fichier en texte UTF-8.</translation>
    </message>
    <message>
        <source>This line has a stray carriage return. Save the file with one kind of line end.</source>
        <translation>Cette ligne a un retour chariot isolé. Enregistrez le fichier avec un seul type de fin de ligne.</translation>
    </message>
    <message>
        <source>A Git merge left both versions here. Keep one, and delete the lines that start with &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= and &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</source>
        <translation>Une fusion Git a laissé ici les deux versions. Gardez-en une, et supprimez les lignes commençant par &lt;&lt;&lt;&lt;&lt;&lt;&lt;, ======= et &gt;&gt;&gt;&gt;&gt;&gt;&gt;.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Find by contract, table or column</source>
        <translation>Chercher par contrat, table ou colonne</translation>
    </message>
    <message>
        <source>There are more. Type to narrow the list.</source>
        <translation>Il y en a d&apos;autres. Tapez pour réduire la liste.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
    <message>
        <source>Select at least one column.</source>
        <translation>Sélectionnez au moins une colonne.</translation>
    </message>
    <message>
        <source>Pick columns…</source>
        <translation>Choisir des colonnes…</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Afficher plus</translation>
    </message>
    <message>
        <source>Add a rule to a column…</source>
        <translation>Ajouter une règle à une colonne…</translation>
    </message>
    <message>
        <source>Add a rule to a column</source>
        <translation>Ajouter une règle à une colonne</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>New product</source>
        <translation>Nouveau produit</translation>
    </message>
    <message>
        <source>New contract</source>
        <translation>Nouveau contrat</translation>
    </message>
    <message>
        <source>Such as Sales dashboard</source>
        <translation>Par exemple Tableau de bord des ventes</translation>
    </message>
    <message>
        <source>Such as Web orders</source>
        <translation>Par exemple Commandes web</translation>
    </message>
    <message>
        <source>Its id will be %1, in %2</source>
        <translation>Son id sera %1, dans %2</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Clone a repository</source>
        <translation>Cloner un dépôt</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Clone into</source>
        <translation>Cloner dans</translation>
    </message>
    <message>
        <source>Paste the address from your Git host. Your saved credentials and SSH keys are used.</source>
        <translation>Collez l&apos;adresse fournie par votre hébergeur Git. Vos identifiants enregistrés et clés SSH sont utilisés.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Cloner</translation>
    </message>
    <message>
        <source>Give the repository&apos;s address and a folder for it.</source>
        <translation>Donnez l&apos;adresse du dépôt et un dossier pour l&apos;accueillir.</translation>
    </message>
    <message>
        <source>Cloning</source>
        <translation>Clonage</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Who is publishing?</source>
        <translation>Qui publie&#xa0;?</translation>
    </message>
    <message>
        <source>Git records a name and an address with each change. They are kept for this repository.</source>
        <translation>Git consigne un nom et une adresse à chaque changement. Ils sont gardés pour ce dépôt.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Give a name and an email address.</source>
        <translation>Donnez un nom et une adresse e-mail.</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>(supprimé)</translation>
    </message>
    <message>
        <source>The whole file</source>
        <translation>Tout le fichier</translation>
    </message>
    <message>
        <source>was: %1</source>
        <translation>avant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Settle conflicts</source>
        <translation>Régler les conflits</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>Touché</translation>
    </message>
    <message>
        <source>Possibly</source>
        <translation>Peut-être</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lignage</translation>
    </message>
    <message>
        <source>Subscribe to %1</source>
        <translation>S&apos;abonner à %1</translation>
    </message>
    <message>
        <source>A new dashboard, model or report</source>
        <translation>Un nouveau tableau de bord, modèle ou rapport</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Votre équipe</translation>
    </message>
    <message>
        <source>What you need the data for</source>
        <translation>À quoi vous servent les données</translation>
    </message>
    <message>
        <source>Freshness in hours</source>
        <translation>Fraîcheur en heures</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Indifférent</translation>
    </message>
    <message>
        <source>The request goes into your own product&apos;s file. Once the owner approves it, no change to these fields can be published without you knowing.</source>
        <translation>La demande va dans le fichier de votre produit. Une fois approuvée, aucun changement de ces champs ne peut être publié à votre insu.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>The contract promises %1.</source>
        <translation>Le contrat promet %1.</translation>
    </message>
    <message>
        <source>The contract promises none.</source>
        <translation>Le contrat n&apos;en promet aucune.</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>Name the new consumer, or choose one of the products.</source>
        <translation>Nommez le nouveau consommateur, ou choisissez l&apos;un des produits.</translation>
    </message>
    <message>
        <source>Tick at least one field, and state the purpose.</source>
        <translation>Cochez au moins un champ, et indiquez l&apos;objet.</translation>
    </message>
    <message>
        <source>Subscribe</source>
        <translation>S&apos;abonner</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Select a contract to subscribe to.</source>
        <translation>Sélectionnez un contrat auquel vous abonner.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Connexion</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>This login is yours and is tied to that host and port. It never enters the repository, and is not sent anywhere else if the contract changes.</source>
        <translation>Cet identifiant est le vôtre et est lié à cet hôte et à ce port. Il n&apos;entre jamais dans le dépôt, et n&apos;est envoyé nulle part ailleurs si le contrat change.</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Utilisateur</translation>
    </message>
    <message>
        <source>Your user on this computer</source>
        <translation>Votre utilisateur sur cet ordinateur</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Mot de passe</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Kind of secret</source>
        <translation>Genre de secret</translation>
    </message>
    <message>
        <source>Password or token</source>
        <translation>Mot de passe ou jeton</translation>
    </message>
    <message>
        <source>As saved</source>
        <translation>Tel qu&apos;enregistré</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>CA file</source>
        <translation>Fichier d&apos;autorité</translation>
    </message>
    <message>
        <source>Only for a private certificate</source>
        <translation>Seulement pour un certificat privé</translation>
    </message>
    <message>
        <source>ODBC source</source>
        <translation>Source ODBC</translation>
    </message>
    <message>
        <source>Optional: a data source name or connection string</source>
        <translation>Facultatif&#xa0;: un nom de source de données ou une chaîne de connexion</translation>
    </message>
    <message>
        <source>Use this login</source>
        <translation>Utiliser cet identifiant</translation>
    </message>
    <message>
        <source>Stop testing</source>
        <translation>Arrêter le test</translation>
    </message>
    <message>
        <source>Test connection</source>
        <translation>Tester la connexion</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The ODBC source holds a password. Move it to the password field.</source>
        <translation>La source ODBC contient un mot de passe. Déplacez-le dans le champ prévu.</translation>
    </message>
    <message>
        <source>Require TLS and verify the server</source>
        <translation>Exiger TLS et vérifier le serveur</translation>
    </message>
    <message>
        <source>Remember it, with the secret in the system keychain</source>
        <translation>Le mémoriser, avec le secret dans le trousseau du système</translation>
    </message>
    <message>
        <source>Number of rows</source>
        <translation>Nombre de lignes</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Au total</translation>
    </message>
    <message>
        <source>Sum of %1</source>
        <translation>Somme de %1</translation>
    </message>
    <message>
        <source>Distinct values of %1</source>
        <translation>Valeurs distinctes de %1</translation>
    </message>
    <message>
        <source>For each day of %1</source>
        <translation>Pour chaque jour de %1</translation>
    </message>
    <message>
        <source>For each %1</source>
        <translation>Pour chaque %1</translation>
    </message>
    <message>
        <source>Compare with another feed</source>
        <translation>Comparer à un autre flux</translation>
    </message>
    <message>
        <source>None; or an amount, or a percentage such as 0.5%</source>
        <translation>Aucune&#xa0;; ou un montant, ou un pourcentage comme 0.5%</translation>
    </message>
    <message>
        <source>While an old and a new feed run side by side, this rule shows that they agree.</source>
        <translation>Tant qu&apos;un ancien et un nouveau flux tournent côte à côte, cette règle montre qu&apos;ils concordent.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Avec</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Add the rule</source>
        <translation>Ajouter la règle</translation>
    </message>
    <message>
        <source>There is nothing to compare with. Add a second server to the contract first.</source>
        <translation>Il n&apos;y a rien à quoi comparer. Ajoutez d&apos;abord un second serveur au contrat.</translation>
    </message>
    <message>
        <source>Tick at least one thing to compare.</source>
        <translation>Cochez au moins une chose à comparer.</translation>
    </message>
    <message>
        <source>Agrees with %1</source>
        <translation>Concorde avec %1</translation>
    </message>
    <message>
        <source>Add a reconciliation</source>
        <translation>Ajouter un rapprochement</translation>
    </message>
    <message>
        <source>Run options</source>
        <translation>Options d&apos;exécution</translation>
    </message>
    <message>
        <source>All rows; or a condition such as country = &apos;DE&apos;</source>
        <translation>Toutes les lignes&#xa0;; ou une condition comme country = &apos;FR&apos;</translation>
    </message>
    <message>
        <source>Now; or a time such as 2025-06-30 08:00</source>
        <translation>Maintenant&#xa0;; ou un instant comme 2025-06-30 08:00</translation>
    </message>
    <message>
        <source>Stop and say so</source>
        <translation>S&apos;arrêter et le dire</translation>
    </message>
    <message>
        <source>Day first: 1 February</source>
        <translation>Jour d&apos;abord&#xa0;: 1er février</translation>
    </message>
    <message>
        <source>Month first: January 2</source>
        <translation>Mois d&apos;abord&#xa0;: 2 janvier</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>MB</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>Forget the folders and variables that I have allowed</source>
        <translation>Oublier les dossiers et variables que j&apos;ai autorisés</translation>
    </message>
    <message>
        <source>Check only rows where</source>
        <translation>Ne contrôler que les lignes où</translation>
    </message>
    <message>
        <source>Measure SLAs at</source>
        <translation>Mesurer les SLA à</translation>
    </message>
    <message>
        <source>When 01/02 is ambiguous</source>
        <translation>Quand 01/02 est ambigu</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Limite de temps</translation>
    </message>
    <message>
        <source>Memory limit</source>
        <translation>Limite de mémoire</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>“%1” is no time. Write it like 2025-06-30 08:00.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un instant. Écrivez-le comme 2025-06-30 08:00.</translation>
    </message>
    <message>
        <source>Try the rule</source>
        <translation>Essayer la règle</translation>
    </message>
    <message>
        <source>Try on a file…</source>
        <translation>Essayer sur un fichier…</translation>
    </message>
    <message>
        <source>The rule could not be tried</source>
        <translation>La règle n&apos;a pas pu être essayée</translation>
    </message>
    <message>
        <source>The contract cannot be read. Correct its YAML first.</source>
        <translation>Le contrat est illisible. Corrigez d&apos;abord son YAML.</translation>
    </message>
    <message>
        <source>Running the rule…</source>
        <translation>Exécution de la règle…</translation>
    </message>
    <message>
        <source>Data to try the rule on</source>
        <translation>Données sur lesquelles essayer la règle</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Ajouter une condition</translation>
    </message>
    <message>
        <source>is (one of)</source>
        <translation>vaut (l&apos;un de)</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ne vaut pas</translation>
    </message>
    <message>
        <source>is given</source>
        <translation>est renseigné</translation>
    </message>
    <message>
        <source>is not given</source>
        <translation>n&apos;est pas renseigné</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>correspond à</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>vaut au moins</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>vaut au plus</translation>
    </message>
    <message>
        <source>has a length of at least</source>
        <translation>a une longueur d&apos;au moins</translation>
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
        <translation>Supprimer cette condition</translation>
    </message>
    <message>
        <source>Company rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>Vos propres règles</translation>
    </message>
    <message>
        <source>Add a rule such as: for each property, where classification is restricted, require that customProperties.steward is given.</source>
        <translation>Ajoutez une règle comme&#xa0;: pour chaque propriété dont classification vaut restricted, exiger que customProperties.steward soit renseigné.</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>Pour chaque</translation>
    </message>
    <message>
        <source>Default (contract)</source>
        <translation>Par défaut (contract)</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Require</source>
        <translation>Exiger</translation>
    </message>
    <message>
        <source>Default (warning)</source>
        <translation>Par défaut (warning)</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>What to do when it is broken</source>
        <translation>Que faire quand elle est enfreinte</translation>
    </message>
    <message>
        <source>Where the severities apply</source>
        <translation>Où s&apos;appliquent les gravités</translation>
    </message>
    <message>
        <source>The whole repository</source>
        <translation>Tout le dépôt</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Default (%1)</source>
        <translation>Par défaut (%1)</translation>
    </message>
    <message>
        <source>Severities for</source>
        <translation>Gravités pour</translation>
    </message>
    <message>
        <source>An error blocks the change that introduces it.</source>
        <translation>Une erreur bloque le changement qui l&apos;introduit.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>Base branch</source>
        <translation>Branche de base</translation>
    </message>
    <message>
        <source>Default (forward)</source>
        <translation>Par défaut (forward)</translation>
    </message>
    <message>
        <source>Conventions</source>
        <translation>Conventions</translation>
    </message>
    <message>
        <source>Required tags</source>
        <translation>Étiquettes obligatoires</translation>
    </message>
    <message>
        <source>For example cost-centre; separate with commas</source>
        <translation>Par exemple cost-centre&#xa0;; séparez par des virgules</translation>
    </message>
    <message>
        <source>Contract ids</source>
        <translation>Id des contrats</translation>
    </message>
    <message>
        <source>Object names</source>
        <translation>Noms des objets</translation>
    </message>
    <message>
        <source>Column names</source>
        <translation>Noms des colonnes</translation>
    </message>
    <message>
        <source>Product ids</source>
        <translation>Id des produits</translation>
    </message>
    <message>
        <source>Any; or a pattern such as ^[a-z_.]+$</source>
        <translation>Libres&#xa0;; ou un motif comme ^[a-z_.]+$</translation>
    </message>
    <message>
        <source>Observed lineage</source>
        <translation>Lignage observé</translation>
    </message>
    <message>
        <source>dbt manifests</source>
        <translation>Manifestes dbt</translation>
    </message>
    <message>
        <source>Paths in the repository, such as dbt/target/manifest.json</source>
        <translation>Chemins dans le dépôt, comme dbt/target/manifest.json</translation>
    </message>
    <message>
        <source>OpenLineage events</source>
        <translation>Événements OpenLineage</translation>
    </message>
    <message>
        <source>Files, folders or wildcards</source>
        <translation>Fichiers, dossiers ou jokers</translation>
    </message>
    <message>
        <source>Handles on your Git host. CODEOWNERS is generated from them, so that approvals need the consumer&apos;s team and waivers the platform team.</source>
        <translation>Identifiants chez votre hébergeur Git. CODEOWNERS en est tiré, de sorte que les approbations exigent l&apos;équipe du consommateur et les dérogations l&apos;équipe plateforme.</translation>
    </message>
    <message>
        <source>Platform team</source>
        <translation>Équipe plateforme</translation>
    </message>
    <message>
        <source>@organisation/team</source>
        <translation>@organisation/equipe</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Politique</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Severities</source>
        <translation>Gravités</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Équipes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Correct the mistake above first.</source>
        <translation>Corrigez d&apos;abord l&apos;erreur ci-dessus.</translation>
    </message>
    <message>
        <source>Edit the policy</source>
        <translation>Modifier la politique</translation>
    </message>
    <message>
        <source>Changes meshwright.yaml. Save and publish it like any other edit.</source>
        <translation>Modifie meshwright.yaml. Enregistrez-le et publiez-le comme toute autre modification.</translation>
    </message>
    <message>
        <source>meshwright.yaml cannot be read: %1</source>
        <translation>meshwright.yaml est illisible&#xa0;: %1</translation>
    </message>
    <message>
        <source>Looking for changes</source>
        <translation>Recherche des changements</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>Nouvelle branche</translation>
    </message>
    <message>
        <source>Name a new branch, as you are on none</source>
        <translation>Nommez une nouvelle branche, car vous n&apos;êtes sur aucune</translation>
    </message>
    <message>
        <source>%1, or name a new branch for a pull request</source>
        <translation>%1, ou nommez une nouvelle branche pour une pull request</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>This raises %1.</source>
        <translation>Ceci fait passer %1.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branche</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Publication</translation>
    </message>
    <message>
        <source>They are owed %1 of notice, counted from when this reaches the base branch.</source>
        <translation>Ils ont droit à %1 de préavis, à compter de l&apos;arrivée sur la branche de base.</translation>
    </message>
    <message>
        <source>Deprecate</source>
        <translation>Déprécier</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Record a waiver</source>
        <translation>Consigner une dérogation</translation>
    </message>
    <message>
        <source>A waiver lets exactly this change go ahead although consumers may break. With CODEOWNERS, the Git host asks the platform team to confirm it.</source>
        <translation>Une dérogation laisse passer exactement ce changement, même s&apos;il peut casser des consommateurs. Avec CODEOWNERS, l&apos;hébergeur Git la fait confirmer par l&apos;équipe plateforme.</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Expire</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>Déroger</translation>
    </message>
    <message>
        <source>Notify the owners</source>
        <translation>Prévenir les responsables</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Open as mail</source>
        <translation>Ouvrir comme e-mail</translation>
    </message>
    <message>
        <source>Notify owners…</source>
        <translation>Prévenir…</translation>
    </message>
    <message>
        <source>Approve…</source>
        <translation>Approuver…</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>Déroger…</translation>
    </message>
    <message>
        <source>Start drafting</source>
        <translation>Passer en brouillon</translation>
    </message>
    <message>
        <source>Activate</source>
        <translation>Activer</translation>
    </message>
    <message>
        <source>Deprecate…</source>
        <translation>Déprécier…</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Change the status</source>
        <translation>Changer le statut</translation>
    </message>
    <message>
        <source>New repository</source>
        <translation>Nouveau dépôt</translation>
    </message>
    <message>
        <source>The folder becomes a Git repository with a file of rules that your platform team can tighten later. Files that are there already stay as they are.</source>
        <translation>Le dossier devient un dépôt Git avec un fichier de règles que votre équipe plateforme pourra durcir. Les fichiers déjà présents restent tels quels.</translation>
    </message>
    <message>
        <source>Give the full path of a folder.</source>
        <translation>Donnez le chemin complet d&apos;un dossier.</translation>
    </message>
    <message>
        <source>%1 exists and was left as it is. Merge into it with import --update, or replace it with --force.</source>
        <translation>%1 existe et reste inchangé. Fusionnez avec import --update, ou remplacez-le avec --force.</translation>
    </message>
    <message>
        <source>The contract already agrees with its source.</source>
        <translation>Le contrat concorde déjà avec sa source.</translation>
    </message>
    <message>
        <source>%1 as a whole. Version bump needed: %2.</source>
        <translation>Dans l&apos;ensemble&#xa0;: %1. Montée de version nécessaire&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The catalog is a folder of pages. Write: meshwright export html REPOSITORY -o FOLDER</source>
        <translation>Le catalogue est un dossier de pages. Écrivez&#xa0;: meshwright export html DÉPÔT -o DOSSIER</translation>
    </message>
    <message>
        <source>Open %1 in a browser.</source>
        <translation>Ouvrez %1 dans un navigateur.</translation>
    </message>
    <message>
        <source>%1 is the contract itself. Choose another file to write.</source>
        <translation>%1 est le contrat lui-même. Choisissez un autre fichier à écrire.</translation>
    </message>
    <message>
        <source>--to takes 3.1 or 3.2, not “%1”.</source>
        <translation>--to attend 3.1 ou 3.2, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Replace a file that exists</source>
        <translation>Remplacer un fichier existant</translation>
    </message>
    <message>
        <source>One of: %1, csv, json, parquet</source>
        <translation>Parmi&#xa0;: %1, csv, json, parquet</translation>
    </message>
    <message>
        <source>The file to write; a folder (end it with /) gets one contract for each object</source>
        <translation>Le fichier à écrire&#xa0;; un dossier (terminé par /) reçoit un contrat par objet</translation>
    </message>
    <message>
        <source>Of SQL; one of: %1</source>
        <translation>Du SQL&#xa0;; parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>The contract&apos;s id</source>
        <translation>L&apos;id du contrat</translation>
    </message>
    <message>
        <source>The contract&apos;s domain</source>
        <translation>Le domaine du contrat</translation>
    </message>
    <message>
        <source>The owning team</source>
        <translation>L&apos;équipe responsable</translation>
    </message>
    <message>
        <source>Merge into this contract and say what that changes; add -o to write it</source>
        <translation>Fusionner dans ce contrat et dire ce qui change&#xa0;; ajoutez -o pour l&apos;écrire</translation>
    </message>
    <message>
        <source>Write a contract for another tool, or the whole mesh as an HTML catalog</source>
        <translation>Écrire un contrat pour un autre outil, ou tout le maillage en catalogue HTML</translation>
    </message>
    <message>
        <source>The contract; for html, the repository</source>
        <translation>Le contrat&#xa0;; pour html, le dépôt</translation>
    </message>
    <message>
        <source>The file to write; for html, the folder</source>
        <translation>Le fichier à écrire&#xa0;; pour html, le dossier</translation>
    </message>
    <message>
        <source>Convert DCS, ODCS 2 or ODCS 3.0 to ODCS 3.1 or 3.2</source>
        <translation>Convertir DCS, ODCS 2 ou ODCS 3.0 en ODCS 3.1 ou 3.2</translation>
    </message>
    <message>
        <source>3.1 (the default) or 3.2</source>
        <translation>3.1 (par défaut) ou 3.2</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Le fichier à écrire</translation>
    </message>
    <message>
        <source>Write the contract&apos;s own file</source>
        <translation>Écrire dans le fichier même du contrat</translation>
    </message>
    <message>
        <source>The contract is ODCS %1 already, and cannot be taken back to 3.%2.</source>
        <translation>Le contrat est déjà en ODCS %1, et ne peut pas revenir à 3.%2.</translation>
    </message>
    <message>
        <source>The rule “%1” is not in the standard&apos;s library, and is now a custom rule.</source>
        <translation>La règle «&#xa0;%1&#xa0;» n&apos;est pas dans la bibliothèque de la norme, et devient une règle personnalisée.</translation>
    </message>
    <message>
        <source>Filled in: a limit of 0 for the rule at line %1.</source>
        <translation>Complété&#xa0;: une limite de 0 pour la règle de la ligne %1.</translation>
    </message>
    <message>
        <source>At %1: %2 Done: %3.</source>
        <translation>À %1&#xa0;: %2 Fait&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Left for you, at line %1: %2</source>
        <translation>À vous de faire, ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>This is no contract in ODCS or DCS, so it cannot be converted. For other formats, use import.</source>
        <translation>Ceci n&apos;est pas un contrat ODCS ou DCS, il ne peut donc pas être converti. Pour d&apos;autres formats, utilisez import.</translation>
    </message>
    <message>
        <source>map keys that are not text</source>
        <translation>les clés de dictionnaire non textuelles</translation>
    </message>
    <message>
        <source>a decimal of any size; it has 38 digits here</source>
        <translation>un décimal de taille quelconque&#xa0;; il a ici 38 chiffres</translation>
    </message>
    <message>
        <source>the type %1</source>
        <translation>le type %1</translation>
    </message>
    <message>
        <source>column types, which Great Expectations names in each backend&apos;s own words</source>
        <translation>les types de colonnes, que Great Expectations nomme selon chaque moteur</translation>
    </message>
    <message>
        <source>the primary key, except as the annotation x-primary-key</source>
        <translation>la clé primaire, sauf comme annotation x-primary-key</translation>
    </message>
    <message>
        <source>a schema for the whole document; refer to one under $defs, or export one object</source>
        <translation>un schéma pour tout le document&#xa0;; visez-en un sous $defs, ou exportez un seul objet</translation>
    </message>
    <message>
        <source>Not expressed, of the contract as a whole: %1.</source>
        <translation>Non exprimé, pour le contrat entier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not expressed: %1 (%2).</source>
        <translation>Non exprimé&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Renamed, because the format does not allow the name: %1.</source>
        <translation>Renommé, car le format n&apos;admet pas ce nom&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Donnée</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Conditions</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Quality rules of %1</source>
        <translation>Règles de qualité de %1</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>short field numbers; without the custom property protobufNumber, a number comes from the id or name</source>
        <translation>des numéros de champ courts&#xa0;; sans la propriété libre protobufNumber, le numéro vient de l&apos;id ou du nom</translation>
    </message>
    <message>
        <source>The field number %1 of “%2” is taken or not allowed. Give it another in the custom property protobufNumber.</source>
        <translation>Le numéro de champ %1 de «&#xa0;%2&#xa0;» est pris ou interdit. Donnez-en un autre dans la propriété libre protobufNumber.</translation>
    </message>
    <message>
        <source>a list or map directly in another, which is wrapped in a message</source>
        <translation>une liste ou un dictionnaire directement dans un autre, enveloppé dans un message</translation>
    </message>
    <message>
        <source>the type %1, which becomes a string</source>
        <translation>le type %1, qui devient une chaîne</translation>
    </message>
    <message>
        <source>column types, which SodaCL names in each database&apos;s own words</source>
        <translation>les types de colonnes, que SodaCL nomme selon chaque base</translation>
    </message>
    <message>
        <source>“%1” is no SQL dialect that can be exported.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un dialecte SQL exportable.</translation>
    </message>
    <message>
        <source>nested fields, which become %1</source>
        <translation>les champs imbriqués, qui deviennent %1</translation>
    </message>
    <message>
        <source>objects without properties</source>
        <translation>les objets sans propriétés</translation>
    </message>
    <message>
        <source>names beyond 63 bytes, which PostgreSQL cuts</source>
        <translation>les noms de plus de 63 octets, que PostgreSQL tronque</translation>
    </message>
    <message>
        <source>SQL (CREATE TABLE)</source>
        <translation>SQL (CREATE TABLE)</translation>
    </message>
    <message>
        <source>Avro schema</source>
        <translation>Schéma Avro</translation>
    </message>
    <message>
        <source>Confluent Schema Registry requests</source>
        <translation>Requêtes Confluent Schema Registry</translation>
    </message>
    <message>
        <source>Apicurio Registry requests</source>
        <translation>Requêtes Apicurio Registry</translation>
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
        <translation>Modèles dbt</translation>
    </message>
    <message>
        <source>SodaCL checks</source>
        <translation>Contrôles SodaCL</translation>
    </message>
    <message>
        <source>Great Expectations suite</source>
        <translation>Suite Great Expectations</translation>
    </message>
    <message>
        <source>Markdown</source>
        <translation>Markdown</translation>
    </message>
    <message>
        <source>“%1” is no dialect. Choose one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un dialecte. Choisissez parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The contract has no object “%1”. Check the name.</source>
        <translation>Le contrat n&apos;a pas d&apos;objet «&#xa0;%1&#xa0;». Vérifiez le nom.</translation>
    </message>
    <message>
        <source>The contract has no schema, so there is nothing to export. Add an object.</source>
        <translation>Le contrat n&apos;a pas de schéma, il n&apos;y a donc rien à exporter. Ajoutez un objet.</translation>
    </message>
    <message>
        <source>This is no Avro record. Import a schema whose type is record.</source>
        <translation>Ceci n&apos;est pas un enregistrement Avro. Importez un schéma de type record.</translation>
    </message>
    <message>
        <source>This type has no name. Add one.</source>
        <translation>Ce type n&apos;a pas de nom. Ajoutez-en un.</translation>
    </message>
    <message>
        <source>the types of unions of several</source>
        <translation>les types des unions multiples</translation>
    </message>
    <message>
        <source>This record has no list of fields. Add one.</source>
        <translation>Cet enregistrement n&apos;a pas de liste de champs. Ajoutez-en une.</translation>
    </message>
    <message>
        <source>This field lacks its name or its type. Add it.</source>
        <translation>Il manque à ce champ son nom ou son type. Ajoutez-le.</translation>
    </message>
    <message>
        <source>the logical type %1</source>
        <translation>le type logique %1</translation>
    </message>
    <message>
        <source>Inferred from the data (%1; rows: %2). A column without an empty cell is marked as required: check that.</source>
        <translation>Déduit des données (%1&#xa0;; lignes&#xa0;: %2). Une colonne sans cellule vide est marquée obligatoire&#xa0;: vérifiez-le.</translation>
    </message>
    <message>
        <source>Some rows do not fit the header. %1</source>
        <translation>Certaines lignes ne suivent pas l&apos;en-tête. %1</translation>
    </message>
    <message>
        <source>The address holds a password. Leave it out, and tie a login to the host in the environment.</source>
        <translation>L&apos;adresse contient un mot de passe. Retirez-le, et liez un identifiant à l&apos;hôte dans l&apos;environnement.</translation>
    </message>
    <message>
        <source>Not imported: foreign keys, checks and unique keys of several columns. Import the table&apos;s DDL for these.</source>
        <translation>Non importé&#xa0;: clés étrangères, contraintes check et clés uniques de plusieurs colonnes. Importez pour cela le DDL de la table.</translation>
    </message>
    <message>
        <source>nodes of the type %1</source>
        <translation>les nœuds de type %1</translation>
    </message>
    <message>
        <source>tests written in SQL</source>
        <translation>les tests écrits en SQL</translation>
    </message>
    <message>
        <source>lineage by column, where the SQL could not be traced; by table is kept</source>
        <translation>le lignage par colonne, là où le SQL n&apos;a pu être suivi&#xa0;; celui par table est gardé</translation>
    </message>
    <message>
        <source>lineage by column, which needs dbt compile; by table is kept</source>
        <translation>le lignage par colonne, qui demande dbt compile&#xa0;; celui par table est gardé</translation>
    </message>
    <message>
        <source>%1, %2: this is not valid JSON. Run dbt again to write it anew.</source>
        <translation>%1, %2&#xa0;: ce n&apos;est pas du JSON valide. Relancez dbt pour le réécrire.</translation>
    </message>
    <message>
        <source>the constraint %1</source>
        <translation>la contrainte %1</translation>
    </message>
    <message>
        <source>tests that apply to some rows only</source>
        <translation>les tests qui ne valent que pour certaines lignes</translation>
    </message>
    <message>
        <source>the test %1</source>
        <translation>le test %1</translation>
    </message>
    <message>
        <source>An opening bracket is missing here. Add it.</source>
        <translation>Il manque ici une parenthèse ouvrante. Ajoutez-la.</translation>
    </message>
    <message>
        <source>This bracket is never closed. Close it.</source>
        <translation>Cette parenthèse n&apos;est jamais fermée. Fermez-la.</translation>
    </message>
    <message>
        <source>A name is missing here. Add it.</source>
        <translation>Il manque ici un nom. Ajoutez-le.</translation>
    </message>
    <message>
        <source>The nested type that ends here is not complete. Correct it.</source>
        <translation>Le type imbriqué qui finit ici est incomplet. Corrigez-le.</translation>
    </message>
    <message>
        <source>Types nest deeper than 24 levels here. Flatten them.</source>
        <translation>Les types sont ici imbriqués sur plus de 24 niveaux. Aplatissez-les.</translation>
    </message>
    <message>
        <source>A type is missing here. Add it.</source>
        <translation>Il manque ici un type. Ajoutez-le.</translation>
    </message>
    <message>
        <source>schemas that are no objects, except where they are used</source>
        <translation>les schémas qui ne sont pas des objets, sauf là où ils sont utilisés</translation>
    </message>
    <message>
        <source>references to anchors or to other sites, which are not fetched</source>
        <translation>les références à des ancres ou à d&apos;autres sites, qui ne sont pas récupérées</translation>
    </message>
    <message>
        <source>“%1” leads nowhere. Correct the reference.</source>
        <translation>«&#xa0;%1&#xa0;» ne mène nulle part. Corrigez la référence.</translation>
    </message>
    <message>
        <source>which of several schemas applies; their fields are all optional</source>
        <translation>lequel de plusieurs schémas s&apos;applique&#xa0;; leurs champs sont tous facultatifs</translation>
    </message>
    <message>
        <source>Line %1: “%2” is no type of JSON Schema. Correct it.</source>
        <translation>Ligne %1&#xa0;: «&#xa0;%2&#xa0;» n&apos;est pas un type de JSON Schema. Corrigez-le.</translation>
    </message>
    <message>
        <source>This is no OpenAPI document: it has no key openapi. Check the file and the format.</source>
        <translation>Ceci n&apos;est pas un document OpenAPI&#xa0;: il n&apos;a pas de clé openapi. Vérifiez le fichier et le format.</translation>
    </message>
    <message>
        <source>The source describes “%1” twice. Import one of them.</source>
        <translation>La source décrit «&#xa0;%1&#xa0;» deux fois. Importez l&apos;un des deux.</translation>
    </message>
    <message>
        <source>foreign keys to columns that are not known</source>
        <translation>les clés étrangères vers des colonnes inconnues</translation>
    </message>
    <message>
        <source>rules and descriptions inside a map, which ODCS 3.1 knows only by its physical type</source>
        <translation>les règles et descriptions dans un dictionnaire, qu&apos;ODCS 3.1 ne connaît que par son type physique</translation>
    </message>
    <message>
        <source>%1 where it does not suit the type</source>
        <translation>%1 là où il ne convient pas au type</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>services</source>
        <translation>les services</translation>
    </message>
    <message>
        <source>These imports were not found, so their types are objects without fields: %1.</source>
        <translation>Ces imports sont introuvables, leurs types sont donc des objets sans champs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is no Protobuf file. Check the file and the format.</source>
        <translation>%1 n&apos;est pas un fichier Protobuf. Vérifiez le fichier et le format.</translation>
    </message>
    <message>
        <source>Cut off: “%1” contains itself, so the inner one is an object without fields.</source>
        <translation>Coupé&#xa0;: «&#xa0;%1&#xa0;» se contient lui-même, celui de l&apos;intérieur est donc un objet sans champs.</translation>
    </message>
    <message>
        <source>Cut off: “%1” nests deeper than %2 levels, or more than %3 types. The rest are objects without fields.</source>
        <translation>Coupé&#xa0;: «&#xa0;%1&#xa0;» dépasse %2 niveaux ou %3 types. Le reste devient des objets sans champs.</translation>
    </message>
    <message>
        <source>Not imported: %1 (%2).</source>
        <translation>Non importé&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 et %2 de plus</translation>
    </message>
    <message>
        <source>other statements</source>
        <translation>les autres instructions</translation>
    </message>
    <message>
        <source>Not imported: the schema that the tables are in (%1). Add it as a server.</source>
        <translation>Non importé&#xa0;: le schéma où sont les tables (%1). Ajoutez-le comme serveur.</translation>
    </message>
    <message>
        <source>constraints of domains</source>
        <translation>les contraintes des domaines</translation>
    </message>
    <message>
        <source>tables that list no columns</source>
        <translation>les tables qui ne listent aucune colonne</translation>
    </message>
    <message>
        <source>The column “%1” is declared twice. Remove one.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est déclarée deux fois. Supprimez-en une.</translation>
    </message>
    <message>
        <source>A comma seems to be missing before “%1”. Add it.</source>
        <translation>Une virgule semble manquer avant «&#xa0;%1&#xa0;». Ajoutez-la.</translation>
    </message>
    <message>
        <source>unique indexes on expressions or on some rows</source>
        <translation>les index uniques sur des expressions ou sur certaines lignes</translation>
    </message>
    <message>
        <source>This is too much for one contract. %1 Import fewer objects, or one contract for each into a folder.</source>
        <translation>C&apos;est trop pour un seul contrat. %1 Importez moins d&apos;objets, ou un contrat par objet dans un dossier.</translation>
    </message>
    <message>
        <source>The source would give an invalid contract (at %1): %2</source>
        <translation>La source donnerait un contrat invalide (à %1)&#xa0;: %2</translation>
    </message>
    <message>
        <source>OpenAPI</source>
        <translation>OpenAPI</translation>
    </message>
    <message>
        <source>dbt manifest or schema.yml</source>
        <translation>Manifeste dbt ou schema.yml</translation>
    </message>
    <message>
        <source>Live table</source>
        <translation>Table en service</translation>
    </message>
    <message>
        <source>“%1” is no format that can be imported. Choose one of: %2, csv, json, parquet.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un format importable. Choisissez parmi&#xa0;: %2, csv, json, parquet.</translation>
    </message>
    <message>
        <source>The source has no “%1”. It has: %2.</source>
        <translation>La source n&apos;a pas de «&#xa0;%1&#xa0;». Elle a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 describes no table or record. Check the file and the format.</source>
        <translation>%1 ne décrit ni table ni enregistrement. Vérifiez le fichier et le format.</translation>
    </message>
    <message>
        <source>The primary key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>La clé primaire de «&#xa0;%1&#xa0;» nomme «&#xa0;%2&#xa0;», qui n&apos;est pas une colonne. Corrigez-la.</translation>
    </message>
    <message>
        <source>A unique key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>Une clé unique de «&#xa0;%1&#xa0;» nomme «&#xa0;%2&#xa0;», qui n&apos;est pas une colonne. Corrigez-la.</translation>
    </message>
    <message>
        <source>%1 cannot be read and was left out.</source>
        <translation>%1 est illisible et a été omis.</translation>
    </message>
    <message>
        <source>%1 holds no contracts. Choose the repository&apos;s folder.</source>
        <translation>%1 ne contient aucun contrat. Choisissez le dossier du dépôt.</translation>
    </message>
    <message>
        <source>%1 holds another site. Choose an empty folder.</source>
        <translation>%1 contient un autre site. Choisissez un dossier vide.</translation>
    </message>
    <message>
        <source>Data catalog</source>
        <translation>Catalogue de données</translation>
    </message>
    <message>
        <source>No source or consumer is declared.</source>
        <translation>Aucune source ni aucun consommateur n&apos;est déclaré.</translation>
    </message>
    <message>
        <source>Comes from</source>
        <translation>Vient de</translation>
    </message>
    <message>
        <source>Goes to</source>
        <translation>Va vers</translation>
    </message>
    <message>
        <source>What feeds %1, and what it feeds</source>
        <translation>Ce qui alimente %1, et ce qu&apos;il alimente</translation>
    </message>
    <message>
        <source>The catalog was cancelled before it was whole. Write it again.</source>
        <translation>Le catalogue a été annulé avant d&apos;être complet. Réécrivez-le.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Search contracts, columns, owners and tags</source>
        <translation>Chercher contrats, colonnes, équipes et étiquettes</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucun résultat.</translation>
    </message>
    <message>
        <source>How data flows between the domains</source>
        <translation>Comment les données circulent entre les domaines</translation>
    </message>
    <message>
        <source>Kept as written, although the source differs: %1 (%2).</source>
        <translation>Gardé tel qu&apos;écrit, bien que la source diffère&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Only ODCS 3 contracts can be updated. Convert this one first.</source>
        <translation>Seuls les contrats ODCS 3 peuvent être mis à jour. Convertissez d&apos;abord celui-ci.</translation>
    </message>
    <message>
        <source>The source also has %1. Name an object by itself to add it.</source>
        <translation>La source a aussi %1. Nommez un objet seul pour l&apos;ajouter.</translation>
    </message>
    <message>
        <source>Text that the standard requires is not empty.</source>
        <translation>Le texte exigé par la norme n&apos;est pas vide.</translation>
    </message>
    <message>
        <source>“%1” is empty. %2</source>
        <translation>«&#xa0;%1&#xa0;» est vide. %2</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Update from source…</source>
        <translation>Mettre à jour depuis la source…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export the catalog as a website…</source>
        <translation>Exporter le catalogue en site web…</translation>
    </message>
    <message>
        <source>Convert or upgrade to ODCS 3.1 or 3.2…</source>
        <translation>Convertir en ODCS 3.1 ou 3.2…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Choose where to save it…</source>
        <translation>Choisir où l&apos;enregistrer…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tous</translation>
    </message>
    <message>
        <source>This format holds everything in the contract.</source>
        <translation>Ce format contient tout le contrat.</translation>
    </message>
    <message>
        <source>This format cannot hold all of the contract:</source>
        <translation>Ce format ne peut pas contenir tout le contrat&#xa0;:</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>%1 is a contract. Choose another file to write.</source>
        <translation>%1 est un contrat. Choisissez un autre fichier à écrire.</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Remplacer %1&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>%1 was left as it is. Choose another name.</source>
        <translation>%1 reste inchangé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Exporté vers %1.</translation>
    </message>
    <message>
        <source>Convert or upgrade</source>
        <translation>Convertir ou mettre à niveau</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Vers</translation>
    </message>
    <message>
        <source>The contract is in this version already.</source>
        <translation>Le contrat est déjà dans cette version.</translation>
    </message>
    <message>
        <source>The file is edited in place, and keeps its comments.</source>
        <translation>Le fichier est modifié sur place, et garde ses commentaires.</translation>
    </message>
    <message>
        <source>The file is written anew. Undo brings the old one back.</source>
        <translation>Le fichier est réécrit. Annuler rétablit l&apos;ancien.</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Convertir</translation>
    </message>
    <message>
        <source>Export the catalog</source>
        <translation>Exporter le catalogue</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Write the site</source>
        <translation>Écrire le site</translation>
    </message>
    <message>
        <source>Writing the pages…</source>
        <translation>Écriture des pages…</translation>
    </message>
    <message>
        <source>The site is written.</source>
        <translation>Le site est écrit.</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>L&apos;ouvrir</translation>
    </message>
    <message>
        <source>Every contract and product as searchable pages with lineage pictures, for people without Meshwright. They open from a folder or from any web server.</source>
        <translation>Chaque contrat et produit en pages consultables avec images de lignage, pour qui n&apos;a pas Meshwright. Elles s&apos;ouvrent depuis un dossier ou tout serveur web.</translation>
    </message>
    <message>
        <source>A file, or the address of a table</source>
        <translation>Un fichier, ou l&apos;adresse d&apos;une table</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialecte</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Seulement</translation>
    </message>
    <message>
        <source>All; or names, separated by commas</source>
        <translation>Tous&#xa0;; ou des noms, séparés par des virgules</translation>
    </message>
    <message>
        <source>Connect and read the table</source>
        <translation>Se connecter et lire la table</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Détecter</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Creates %1.</source>
        <translation>Crée %1.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>From the source</source>
        <translation>D&apos;après la source</translation>
    </message>
    <message>
        <source>Also its folder</source>
        <translation>Aussi son dossier</translation>
    </message>
    <message>
        <source>A team</source>
        <translation>Une équipe</translation>
    </message>
    <message>
        <source>One contract for each table</source>
        <translation>Un contrat par table</translation>
    </message>
    <message>
        <source>Update from source</source>
        <translation>Mettre à jour depuis la source</translation>
    </message>
    <message>
        <source>%1. Needs version %2.</source>
        <translation>%1. Exige la version %2.</translation>
    </message>
    <message>
        <source>Choose the source. It decides the columns and their types; what people wrote stays.</source>
        <translation>Choisissez la source. Elle fixe les colonnes et leurs types&#xa0;; ce que des personnes ont écrit reste.</translation>
    </message>
    <message>
        <source>Update the contract</source>
        <translation>Mettre à jour le contrat</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>supprimée</translation>
    </message>
    <message>
        <source>“%1” is no longer in the contract. Run the checks again.</source>
        <translation>« %1 » n’est plus dans le contrat. Relancez les contrôles.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Give the address of the repository on your Git server.</source>
        <translation>Indiquez l&apos;adresse du dépôt sur votre serveur Git.</translation>
    </message>
    <message>
        <source>Choose a side for every field. Still open: %1.</source>
        <translation>Choisissez un côté pour chaque champ. Encore en suspens&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your domain</source>
        <translation>Votre domaine</translation>
    </message>
    <message>
        <source>%1 stays for now, and consumers are warned. From the sunset on, it may be removed without their approval.</source>
        <translation>%1 reste pour l&apos;instant, et les consommateurs sont avertis. Dès la date de retrait, il peut être supprimé sans leur accord.</translation>
    </message>
    <message>
        <source>Tell on stderr what is being done</source>
        <translation>Indiquer sur stderr ce qui est en cours</translation>
    </message>
    <message>
        <source>Meshwright has a fault of its own (%1 at %2). Please report it.</source>
        <translation>Meshwright a lui-même un défaut (%1 à %2). Merci de le signaler.</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime. Try again in a moment.</source>
        <translation>%1 a changé entre-temps. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Git could not write it out (%1). Check its filter in .gitattributes.</source>
        <translation>Git n&apos;a pas pu extraire le fichier (%1). Vérifiez son filtre dans .gitattributes.</translation>
    </message>
    <message>
        <source>It is kept in Git LFS and was not downloaded. Run git lfs fetch --all, then git lfs checkout.</source>
        <translation>Le fichier est dans Git LFS et n&apos;a pas été téléchargé. Lancez git lfs fetch --all, puis git lfs checkout.</translation>
    </message>
    <message>
        <source>It is encrypted. Run git-crypt unlock.</source>
        <translation>Le fichier est chiffré. Lancez git-crypt unlock.</translation>
    </message>
    <message>
        <source>%1 tells of interrupted work, and this Meshwright cannot read it. Open the repository with the newest Meshwright, or check git status and delete the file.</source>
        <translation>%1 décrit un travail interrompu, et ce Meshwright ne sait pas le lire. Ouvrez le dépôt avec le Meshwright le plus récent, ou vérifiez git status et supprimez le fichier.</translation>
    </message>
    <message>
        <source>Merging two lines of commits needs Git 2.38 or later. Update Git, or run git pull.</source>
        <translation>Fusionner deux lignées de commits demande Git 2.38 ou plus récent. Mettez Git à jour, ou lancez git pull.</translation>
    </message>
    <message>
        <source>%1 is a link or a folder, which Meshwright leaves alone. Put it back with Git.</source>
        <translation>%1 est un lien ou un dossier, auquel Meshwright ne touche pas. Rétablissez-le avec Git.</translation>
    </message>
    <message>
        <source>Publish was interrupted after its commit. Nothing is lost; publish again to finish.</source>
        <translation>La publication a été interrompue après son commit. Rien n&apos;est perdu&#xa0;; publiez à nouveau pour terminer.</translation>
    </message>
    <message>
        <source>Publish was interrupted. Your work is as it was before; publish again.</source>
        <translation>La publication a été interrompue. Votre travail est comme avant&#xa0;; publiez à nouveau.</translation>
    </message>
    <message>
        <source>The switch of branches was interrupted at its very end. It is complete.</source>
        <translation>Le changement de branche a été interrompu tout à la fin. Il est terminé.</translation>
    </message>
    <message>
        <source>The switch of branches was interrupted. Your work is as it was before.</source>
        <translation>Le changement de branche a été interrompu. Votre travail est comme avant.</translation>
    </message>
    <message>
        <source>Discarding was interrupted. Your edits are as they were before.</source>
        <translation>L&apos;abandon a été interrompu. Vos modifications sont comme avant.</translation>
    </message>
    <message>
        <source>An approval or waiver was interrupted, and was not recorded. Record it again.</source>
        <translation>Une approbation ou dérogation a été interrompue, et n&apos;a pas été consignée. Consignez-la à nouveau.</translation>
    </message>
    <message>
        <source>Some files were changed again meanwhile, and were left so. Their earlier text is in %1.</source>
        <translation>Certains fichiers ont de nouveau été modifiés entre-temps, et sont restés ainsi. Leur texte antérieur est dans %1.</translation>
    </message>
    <message>
        <source>A Git hook changed the commit after it was checked, so the commit was taken back and nothing was pushed. Look at the difference, then try again.</source>
        <translation>Un hook Git a modifié le commit après sa vérification&#xa0;; le commit a donc été annulé et rien n&apos;a été envoyé. Examinez la différence, puis réessayez.</translation>
    </message>
    <message>
        <source>Another Meshwright is changing this repository. Wait until it is done, and try again.</source>
        <translation>Un autre Meshwright modifie ce dépôt. Attendez qu&apos;il ait fini, et réessayez.</translation>
    </message>
    <message>
        <source>Another program has moved the branch meanwhile. Look at the change, and try again.</source>
        <translation>Un autre programme a déplacé la branche entre-temps. Examinez le changement, et réessayez.</translation>
    </message>
    <message>
        <source>The settings in %1 cannot be read. %2</source>
        <translation>Les réglages de %1 sont illisibles. %2</translation>
    </message>
    <message>
        <source>These settings are not read under this name. Rename the file to %1.</source>
        <translation>Ces réglages ne sont pas lus sous ce nom. Renommez le fichier en %1.</translation>
    </message>
    <message>
        <source>Restore unsaved edits</source>
        <translation>Restaurer les modifications non enregistrées</translation>
    </message>
    <message>
        <source>%1 is not a file of this repository.</source>
        <translation>%1 n&apos;est pas un fichier de ce dépôt.</translation>
    </message>
    <message>
        <source>Unsaved edits are not protected against a crash. %1</source>
        <translation>Les modifications non enregistrées ne sont pas protégées d&apos;un plantage. %1</translation>
    </message>
    <message>
        <source>Interrupted work could not be put right yet. %1</source>
        <translation>Un travail interrompu n&apos;a pas encore pu être remis en ordre. %1</translation>
    </message>
    <message>
        <source>%1 cannot be read, so its dependencies are missing: %2</source>
        <translation>%1 est illisible, ses dépendances manquent donc&#xa0;: %2</translation>
    </message>
    <message>
        <source>An earlier commit went along: %1 %2</source>
        <translation>Un commit antérieur a aussi été envoyé&#xa0;: %1 %2</translation>
    </message>
    <message>
        <source>This may hold contracts, and cannot be read. %1</source>
        <translation>Ceci peut contenir des contrats, et est illisible. %1</translation>
    </message>
    <message>
        <source>This submodule is checked out at another commit than the recorded one, which is what counts. Run git add on it to propose the new commit, or git submodule update to go back.</source>
        <translation>Ce sous-module est extrait à un autre commit que celui qui est consigné, et c&apos;est ce dernier qui compte. Lancez git add dessus pour proposer le nouveau commit, ou git submodule update pour revenir en arrière.</translation>
    </message>
    <message>
        <source>The history of %1 cannot be read. %2</source>
        <translation>L&apos;historique de %1 est illisible. %2</translation>
    </message>
    <message>
        <source>%1 bytes, written at %2
</source>
        <translation>%1 octets, écrit le %2
</translation>
    </message>
    <message>
        <source>It would now go to %1, and no longer to %2.</source>
        <translation>L&apos;envoi irait maintenant à %1, et non plus à %2.</translation>
    </message>
    <message>
        <source>You were on %1, and are now on %2.</source>
        <translation>Vous étiez sur %1, et êtes maintenant sur %2.</translation>
    </message>
    <message>
        <source>The base has moved from %1 to %2.</source>
        <translation>La base est passée de %1 à %2.</translation>
    </message>
    <message>
        <source>These files are no longer as they were shown: %1.</source>
        <translation>Ces fichiers ne sont plus tels qu&apos;ils ont été montrés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Something changed after you saw it, so nothing was published. %1</source>
        <translation>Quelque chose a changé depuis que vous l&apos;avez vu, rien n&apos;a donc été publié. %1</translation>
    </message>
    <message>
        <source>%1 follows %2, which has another name, and Git is not told which of the two to push to. Run git config push.default upstream to publish to %2, or git config push.default current to publish under the branch&apos;s own name.</source>
        <translation>%1 suit %2, qui porte un autre nom, et rien n&apos;indique à Git vers laquelle des deux envoyer. Lancez git config push.default upstream pour publier sur %2, ou git config push.default current pour publier sous le nom de la branche elle-même.</translation>
    </message>
    <message>
        <source>A file or folder that may hold contracts cannot be read, such as a submodule that was never fetched.</source>
        <translation>Un fichier ou dossier qui peut contenir des contrats est illisible, comme un sous-module jamais récupéré.</translation>
    </message>
    <message>
        <source>A submodule is checked out at another commit than the recorded one, which is judged instead.</source>
        <translation>Un sous-module est extrait à un autre commit que celui qui est consigné&#xa0;; c&apos;est ce dernier qui est jugé.</translation>
    </message>
    <message>
        <source>The folder cannot be listed: %1. Check its permissions.</source>
        <translation>Impossible de lister le dossier&#xa0;: %1. Vérifiez ses droits.</translation>
    </message>
    <message>
        <source>Waiting for the system keychain…</source>
        <translation>En attente du trousseau du système…</translation>
    </message>
    <message>
        <source>Nothing was published</source>
        <translation>Rien n&apos;a été publié</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Consignation</translation>
    </message>
    <message>
        <source>--late takes a number of hours, such as 6.</source>
        <translation>--late attend un nombre d&apos;heures, par exemple 6.</translation>
    </message>
    <message>
        <source>%1 is empty. Choose another file.</source>
        <translation>%1 est vide. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>This is not a dbt manifest. Name the project&apos;s target/manifest.json.</source>
        <translation>Ceci n&apos;est pas un manifeste dbt. Indiquez le target/manifest.json du projet.</translation>
    </message>
    <message>
        <source>Git ignores %1, so the record would not count. Take out this rule: %2</source>
        <translation>Git ignore %1, l’enregistrement ne compterait donc pas. Retirez cette règle : %2</translation>
    </message>
    <message>
        <source>Another branch that this one will be merged into</source>
        <translation>Une autre branche dans laquelle celle-ci sera fusionnée</translation>
    </message>
    <message>
        <source>The id of an affected consumer, or its domain</source>
        <translation>L’identifiant d’un consommateur touché, ou son domaine</translation>
    </message>
    <message>
        <source>A server says something that it left open.</source>
        <translation>Un serveur précise ce qu’il laissait ouvert.</translation>
    </message>
    <message>
        <source>A server of {element} now names its {after}.</source>
        <translation>Un serveur de {element} indique maintenant {after}.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3, so its readers count for both. Give their servers a database and schema.</source>
        <translation>%1 peut être %2 ou %3 ; ses lecteurs comptent donc pour les deux. Donnez une base et un schéma à leurs serveurs.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1 : %2</translation>
    </message>
    <message>
        <source>Not seen, and needed for the verdict</source>
        <translation>Non vu, et nécessaire au verdict</translation>
    </message>
    <message>
        <source>Not seen, and not needed for this change</source>
        <translation>Non vu, et inutile pour cette modification</translation>
    </message>
    <message>
        <source>The remotes %1 each have their own %2, so it is not clear where this change will land. Choose with git config meshwright.baseRemote REMOTE, or name the base with --base.</source>
        <translation>Les dépôts distants %1 ont chacun leur %2 ; on ne sait donc pas où ira cette modification. Choisissez avec git config meshwright.baseRemote REMOTE, ou indiquez la base avec --base.</translation>
    </message>
    <message>
        <source>This clone has only the branch %1, so there is nothing to compare it with. Fetch the base branch, and name it with --base or with baseBranch in meshwright.yaml.</source>
        <translation>Ce clone n’a que la branche %1 ; il n’y a donc rien à comparer. Récupérez la branche de base et indiquez-la avec --base ou avec baseBranch dans meshwright.yaml.</translation>
    </message>
    <message>
        <source>%1 is the base because it is ahead of %2.</source>
        <translation>%1 sert de base, car elle est en avance sur %2.</translation>
    </message>
    <message>
        <source>The lineage in %1 cannot be read. %2</source>
        <translation>Le lignage de %1 est illisible. %2</translation>
    </message>
    <message>
        <source>%1 holds no lineage. Generate it again.</source>
        <translation>%1 ne contient aucun lignage. Générez-le à nouveau.</translation>
    </message>
    <message>
        <source>The dbt manifest %1 is not there. Run dbt compile, or correct the path.</source>
        <translation>Le manifeste dbt %1 est absent. Lancez dbt compile ou corrigez le chemin.</translation>
    </message>
    <message>
        <source>There are no events at %1. Put them there, or correct the path.</source>
        <translation>Il n’y a aucun événement dans %1. Placez-les-y ou corrigez le chemin.</translation>
    </message>
    <message>
        <source>%1 cannot be read at line %2. %3</source>
        <translation>%1 est illisible à la ligne %2. %3</translation>
    </message>
    <message>
        <source>%1 is in no format that Meshwright reads. Convert it, or list it under “exclude” in meshwright.yaml.</source>
        <translation>%1 n’est dans aucun format que lit Meshwright. Convertissez-le ou ajoutez-le à « exclude » dans meshwright.yaml.</translation>
    </message>
    <message>
        <source>%1 cannot be read. %2</source>
        <translation>%1 est illisible. %2</translation>
    </message>
    <message>
        <source>%1 reads %2, and would silently be tied to %3 instead. Name the version in its port or the table in the contract&apos;s server, or record a waiver.</source>
        <translation>%1 lit %2 et serait rattaché en silence à %3. Indiquez la version dans son port ou la table dans le serveur du contrat, ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>This record is spent: commit %1 had it and its change. Record it anew.</source>
        <translation>Cet enregistrement a déjà servi : le commit %1 le contenait avec sa modification. Enregistrez-le à nouveau.</translation>
    </message>
    <message>
        <source>On %1 it no longer reads this.</source>
        <translation>Sur %1, il ne lit plus cet élément.</translation>
    </message>
    <message>
        <source>What it reads has moved off.</source>
        <translation>Ce qu’il lit a migré.</translation>
    </message>
    <message>
        <source>Approved in %1.</source>
        <translation>Approuvé dans %1.</translation>
    </message>
    <message>
        <source>It reads what changes, and %1 has not approved.</source>
        <translation>Il lit ce qui change, et %1 n’a pas approuvé.</translation>
    </message>
    <message>
        <source>keeps its version</source>
        <translation>garde sa version</translation>
    </message>
    <message>
        <source>had notice</source>
        <translation>a été prévenu</translation>
    </message>
    <message>
        <source>This change takes away %1, which shows it. That does not move it off.</source>
        <translation>Cette modification retire %1, qui en témoigne. Ce n’est pas une migration.</translation>
    </message>
    <message>
        <source>This change edits %1, which shows it, and not its code. That does not move it off.</source>
        <translation>Cette modification touche %1, qui en témoigne, et non son code. Ce n’est pas une migration.</translation>
    </message>
    <message>
        <source>This change hides %1 or makes it unreadable. That does not move it off.</source>
        <translation>Cette modification masque %1 ou le rend illisible. Ce n’est pas une migration.</translation>
    </message>
    <message>
        <source>This change moves it off, and it is the producer&apos;s own.</source>
        <translation>Cette modification le fait migrer, et il appartient au producteur.</translation>
    </message>
    <message>
        <source>This change moves it off, with the approval in %1.</source>
        <translation>Cette modification le fait migrer, avec l’approbation de %1.</translation>
    </message>
    <message>
        <source>This change moves it off, and CODEOWNERS makes %1 review %2.</source>
        <translation>Cette modification le fait migrer, et CODEOWNERS impose à %1 de relire %2.</translation>
    </message>
    <message>
        <source>This change edits %1, which is not the producer&apos;s own. That takes its owner&apos;s approval.</source>
        <translation>Cette modification touche %1, qui n’appartient pas au producteur. Il faut l’approbation de son propriétaire.</translation>
    </message>
    <message>
        <source>Incomplete, so nothing was published. %1</source>
        <translation>Incomplet ; rien n’a donc été publié. %1</translation>
    </message>
    <message>
        <source>Something that could hide a consumer of what breaks was not seen, so the verdict is incomplete.</source>
        <translation>Un élément qui pourrait cacher un consommateur touché n’a pas été vu ; le verdict est incomplet.</translation>
    </message>
    <message>
        <source>A reader that has not changed would silently be tied to another version or table.</source>
        <translation>Un lecteur inchangé serait rattaché en silence à une autre version ou table.</translation>
    </message>
    <message>
        <source>An approval or waiver for this change has expired, or was spent on an earlier one.</source>
        <translation>Une approbation ou dérogation pour cette modification a expiré, ou a déjà servi.</translation>
    </message>
    <message>
        <source>There is nothing to compare with, so nothing was judged.</source>
        <translation>Il n’y a rien à comparer ; rien n’a donc été jugé.</translation>
    </message>
    <message>
        <source>Something that could hide a consumer was not seen. Put that right, or record a waiver.</source>
        <translation>Un élément qui pourrait cacher un consommateur n’a pas été vu. Corrigez cela ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>Make it a valid ODCS contract, or record a waiver.</source>
        <translation>Faites-en un contrat ODCS valide ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>Compare the two texts yourself, and record a waiver.</source>
        <translation>Comparez vous-même les deux textes, puis enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>%1 has changed, and cannot be read on both sides. %2</source>
        <translation>%1 a changé et n’est pas lisible des deux côtés. %2</translation>
    </message>
    <message>
        <source>It may have a consumer that could not be seen.</source>
        <translation>Il peut avoir un consommateur qui n’a pas pu être vu.</translation>
    </message>
    <message>
        <source>Its history could not be seen.</source>
        <translation>Son historique n’a pas pu être vu.</translation>
    </message>
    <message>
        <source>The history is incomplete: this clone is shallow, so earlier versions, sunsets and approvals are not known. Run git fetch --unshallow.</source>
        <translation>L’historique est incomplet : ce clone est superficiel, les versions, dates de fin et approbations antérieures sont donc inconnues. Lancez git fetch --unshallow.</translation>
    </message>
    <message>
        <source>and %1 more, which the exported report lists</source>
        <translation>et %1 de plus, listés dans le rapport exporté</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Réussi.</translation>
    </message>
    <message>
        <source>Incomplete: %1</source>
        <translation>Incomplet : %1</translation>
    </message>
    <message>
        <source>Approve for a domain</source>
        <translation>Approuver pour un domaine</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Ouvrir les réglages</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Ouvrir le fichier</translation>
    </message>
    <message>
        <source>To publish, compare with the base branch.</source>
        <translation>Pour publier, comparez avec la branche de base.</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Comparé à %1.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Aucune modification</translation>
    </message>
    <message>
        <source>Ready to publish</source>
        <translation>Prêt à publier</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publié</translation>
    </message>
    <message>
        <source>This branch waits to be merged into %1.</source>
        <translation>Cette branche attend sa fusion dans %1.</translation>
    </message>
    <message>
        <source>In a pre-push hook, the branch on the server that the change goes to</source>
        <translation>Dans un hook pre-push, la branche du serveur vers laquelle va la modification</translation>
    </message>
    <message>
        <source>%1 reads %2, and this change takes %3 out of the search. No later change would find it. Keep the file in sight, or record a waiver.</source>
        <translation>%1 lit %2, et cette modification retire %3 de la recherche. Aucune modification ultérieure ne le trouverait. Gardez le fichier dans la recherche, ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>On %1 as it is now: %2</source>
        <translation>Sur %1 dans son état actuel : %2</translation>
    </message>
    <message>
        <source>A new deprecation has no sunset, or one inside the notice period. It blocks when commits of earlier days would bring it straight to the base branch.</source>
        <translation>Une nouvelle dépréciation n&apos;a pas de date de fin, ou en a une dans le délai de préavis. Elle bloque quand des commits de jours antérieurs l&apos;amèneraient directement sur la branche de base.</translation>
    </message>
    <message>
        <source>Its “fields” hold a pattern. Name each column, or leave the list out.</source>
        <translation>Ses « fields » contiennent un motif. Nommez chaque colonne, ou omettez la liste.</translation>
    </message>
    <message>
        <source>On %1, %2 cannot be searched. This change puts that right, which counts once it has landed. Publish that part first, or record a waiver.</source>
        <translation>Sur %1, %2 ne peut pas être examiné. Cette modification y remédie, ce qui comptera une fois intégrée. Publiez d&apos;abord cette partie, ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>a lineage file</source>
        <translation>un fichier de lignage</translation>
    </message>
    <message>
        <source>%1 is read only in part. %2</source>
        <translation>%1 n&apos;est lu qu&apos;en partie. %2</translation>
    </message>
    <message>
        <source>The data of %1 has changed, and could not be checked. %2</source>
        <translation>Les données de %1 ont changé et n&apos;ont pas pu être contrôlées. %2</translation>
    </message>
    <message>
        <source>The submodule&apos;s commit %1 is not here. Run git submodule update --init --recursive, and git fetch in the submodule. If it holds no contracts, exclude it on the base branch.</source>
        <translation>Le commit %1 du sous-module est absent. Lancez git submodule update --init --recursive, puis git fetch dans le sous-module. S&apos;il ne contient aucun contrat, excluez-le sur la branche de base.</translation>
    </message>
    <message>
        <source>Checking the ticked files…</source>
        <translation>Contrôle des fichiers cochés…</translation>
    </message>
    <message>
        <source>Blocked: %1</source>
        <translation>Bloqué : %1</translation>
    </message>
    <message>
        <source>The whole change passes, so it needs a file that is not ticked.</source>
        <translation>La modification entière passe ; il lui faut donc un fichier qui n&apos;est pas coché.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Back to Review</source>
        <translation>Retour à la revue</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>%1 changes its type from “%2” to “%3”.</source>
        <translation>%1 passe du type « %2 » au type « %3 ».</translation>
    </message>
    <message>
        <source>“%1” is always %2 “%3”</source>
        <translation>« %1 » est toujours %2 « %3 »</translation>
    </message>
    <message>
        <source>Compare two columns</source>
        <translation>Comparer deux colonnes</translation>
    </message>
    <message>
        <source>What must be true of the data, beyond what its columns say.</source>
        <translation>Ce qui doit être vrai des données, au-delà de ce que disent les colonnes.</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Promesses</translation>
    </message>
    <message>
        <source>Basics</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>What it is called, what it is for, and how far along it is.</source>
        <translation>Son nom, son but et son avancement.</translation>
    </message>
    <message>
        <source>Who answers for it, and where to ask.</source>
        <translation>Qui en répond, et où poser ses questions.</translation>
    </message>
    <message>
        <source>Available {value} {unit} of the time</source>
        <translation>Disponible {value} {unit} du temps</translation>
    </message>
    <message>
        <source>The newest data is at most {value} {unit} old, going by {element}</source>
        <translation>Les données les plus récentes ont au plus {value} {unit} d&apos;après {element}</translation>
    </message>
    <message>
        <source>Updated every {value} {unit}</source>
        <translation>Mise à jour à intervalles de {value} {unit}</translation>
    </message>
    <message>
        <source>Data is kept for {value} {unit}</source>
        <translation>Les données sont conservées {value} {unit}</translation>
    </message>
    <message>
        <source>Available {value} percent of the time</source>
        <translation>Disponible {value} pour cent du temps</translation>
    </message>
    <message>
        <source>Each delivery is ready by {value}</source>
        <translation>Chaque livraison est prête à {value}</translation>
    </message>
    <message>
        <source>A fault is noticed within {value} {unit}</source>
        <translation>Une panne est détectée en {value} {unit}</translation>
    </message>
    <message>
        <source>Consumers are told of a fault within {value} {unit}</source>
        <translation>Les consommateurs sont prévenus d&apos;une panne en {value} {unit}</translation>
    </message>
    <message>
        <source>A fault is repaired within {value} {unit}</source>
        <translation>Une panne est réparée en {value} {unit}</translation>
    </message>
    <message>
        <source>Available from {value}</source>
        <translation>Disponible à partir du {value}</translation>
    </message>
    <message>
        <source>Supported until {value}</source>
        <translation>Pris en charge jusqu&apos;au {value}</translation>
    </message>
    <message>
        <source>Delivered until {value}</source>
        <translation>Livré jusqu&apos;au {value}</translation>
    </message>
    <message>
        <source>In every row, {left} is {relation} {right}</source>
        <translation>Dans chaque ligne, {left} est {relation} {right}</translation>
    </message>
    <message>
        <source>“%1” is empty in {mustBe} {unit}</source>
        <translation>« %1 » est vide dans {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” is missing in {mustBe} {unit}</source>
        <translation>« %1 » manque dans {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” repeats in {mustBe} {unit}</source>
        <translation>« %1 » se répète dans {mustBe} {unit}</translation>
    </message>
    <message>
        <source>The columns {properties} repeat together in {mustBe} {unit}</source>
        <translation>Les colonnes {properties} se répètent ensemble dans {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” always matches {pattern}</source>
        <translation>« %1 » correspond toujours à {pattern}</translation>
    </message>
    <message>
        <source>“%1” is always one of {validValues}</source>
        <translation>« %1 » est toujours parmi {validValues}</translation>
    </message>
    <message>
        <source>“%1” is other than {validValues} in {mustBe} {unit}</source>
        <translation>« %1 » est autre que {validValues} dans {mustBe} {unit}</translation>
    </message>
    <message>
        <source>“%1” has {mustBe} rows</source>
        <translation>« %1 » a {mustBe} lignes</translation>
    </message>
    <message>
        <source>You are renaming %1.</source>
        <translation>Vous renommez : %1.</translation>
    </message>
    <message>
        <source>You are removing %1.</source>
        <translation>Vous retirez %1.</translation>
    </message>
    <message>
        <source>You are deleting %1.</source>
        <translation>Vous supprimez %1.</translation>
    </message>
    <message>
        <source>Your change to %1 breaks what it has promised.</source>
        <translation>Votre modification de %1 rompt ce qui était promis.</translation>
    </message>
    <message>
        <source>Ask to change it now</source>
        <translation>Demander l&apos;accord</translation>
    </message>
    <message>
        <source>They have to adapt before it is published. You send each owner a note.</source>
        <translation>Ils doivent s&apos;adapter avant la publication. Vous envoyez un message à chaque responsable.</translation>
    </message>
    <message>
        <source>Once the platform team has waived the notice.</source>
        <translation>Dès que l&apos;équipe plateforme a accordé une dérogation au préavis.</translation>
    </message>
    <message>
        <source>Once these have approved: %1.</source>
        <translation>Dès que ceux-ci ont approuvé : %1.</translation>
    </message>
    <message>
        <source>Keep both for a while</source>
        <translation>Garder les deux un temps</translation>
    </message>
    <message>
        <source>Keep it for a while</source>
        <translation>Le garder un temps</translation>
    </message>
    <message>
        <source>They go on reading the old name, and are told to move to the new one.</source>
        <translation>Ils continuent de lire l&apos;ancien nom et sont invités à passer au nouveau.</translation>
    </message>
    <message>
        <source>They go on reading it, and are told when it ends.</source>
        <translation>Ils continuent de le lire et apprennent quand il prend fin.</translation>
    </message>
    <message>
        <source>Rename only in the contract</source>
        <translation>Renommer dans le contrat</translation>
    </message>
    <message>
        <source>Nothing changes for them, as the data keeps the old name.</source>
        <translation>Rien ne change pour eux, car les données gardent l&apos;ancien nom.</translation>
    </message>
    <message>
        <source>You can publish today.</source>
        <translation>Vous pouvez publier aujourd&apos;hui.</translation>
    </message>
    <message>
        <source>Start version %1</source>
        <translation>Commencer la version %1</translation>
    </message>
    <message>
        <source>They stay on version %1 until they move. You deliver both meanwhile.</source>
        <translation>Ils restent sur la version %1 jusqu&apos;à leur migration. D&apos;ici là, vous livrez les deux.</translation>
    </message>
    <message>
        <source>You can publish today. The old version can end on %1 at the earliest.</source>
        <translation>Vous pouvez publier aujourd&apos;hui. L&apos;ancienne version peut prendre fin le %1 au plus tôt.</translation>
    </message>
    <message>
        <source>Its files on “%1”</source>
        <translation>Ses fichiers sur « %1 »</translation>
    </message>
    <message>
        <source>Its table for “%1”</source>
        <translation>Sa table pour « %1 »</translation>
    </message>
    <message>
        <source>No contract would be found at “%1”. Name a .yaml file inside the repository.</source>
        <translation>Aucun contrat ne serait trouvé à « %1 ». Indiquez un fichier .yaml dans le dépôt.</translation>
    </message>
    <message>
        <source>%1 is deprecated, and no day is set for its end.</source>
        <translation>%1 est déprécié, et aucune date de fin n&apos;est fixée.</translation>
    </message>
    <message numerus="yes">
        <source>%1 goes in %n day(s), on %2.</source>
        <translation>
            <numerusform>%1 disparaît dans %n jour, le %2.</numerusform>
            <numerusform>%1 disparaît dans %n jours, le %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may go at any moment, as its last day was %2.</source>
        <translation>%1 peut disparaître à tout moment, car son dernier jour était le %2.</translation>
    </message>
    <message>
        <source>Under the name %1.</source>
        <translation>Sous le nom %1.</translation>
    </message>
    <message>
        <source>None yet: until it is active, it may change at any time.</source>
        <translation>Aucun pour l&apos;instant : tant qu&apos;il n&apos;est pas actif, il peut changer à tout moment.</translation>
    </message>
    <message>
        <source>Nothing that you read is removed without your approval or a notice of %1.</source>
        <translation>Rien de ce que vous lisez n&apos;est retiré sans votre approbation ou un préavis de %1.</translation>
    </message>
    <message>
        <source>the same as</source>
        <translation>égal à</translation>
    </message>
    <message>
        <source>different from</source>
        <translation>différent de</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>supérieur à</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>inférieur à</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>Why it ends</source>
        <translation>Motif de la fin</translation>
    </message>
    <message>
        <source>Consumers are shown this.</source>
        <translation>Les consommateurs le verront.</translation>
    </message>
    <message>
        <source>How long consumers are warned before something is removed. Left empty, the repository decides.</source>
        <translation>Combien de temps les consommateurs sont prévenus avant un retrait. Si c&apos;est vide, le dépôt décide.</translation>
    </message>
    <message>
        <source>How long after it happened an event can still arrive.</source>
        <translation>Combien de temps après s&apos;être produit un événement peut encore arriver.</translation>
    </message>
    <message>
        <source>Files in this repository</source>
        <translation>Fichiers de ce dépôt</translation>
    </message>
    <message>
        <source>Something else</source>
        <translation>Autre chose</translation>
    </message>
    <message>
        <source>The technology that holds the data.</source>
        <translation>La technologie qui contient les données.</translation>
    </message>
    <message numerus="yes">
        <source>%n year(s)</source>
        <translation>
            <numerusform>%n an</numerusform>
            <numerusform>%n ans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n jour</numerusform>
            <numerusform>%n jours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n heure</numerusform>
            <numerusform>%n heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lies outside the repository, so the contract does not name it.</source>
        <translation>Le fichier est hors du dépôt ; le contrat ne le nomme donc pas.</translation>
    </message>
    <message>
        <source>Filled in: the version %1 and the status draft.</source>
        <translation>Complété : la version %1 et le statut brouillon.</translation>
    </message>
    <message>
        <source>%1 on the server</source>
        <translation>%1 sur le serveur</translation>
    </message>
    <message>
        <source>%1 is not on the server yet, so it has no updates. Publish it first.</source>
        <translation>%1 n&apos;est pas encore sur le serveur et n&apos;a donc pas de mises à jour. Publiez d&apos;abord.</translation>
    </message>
    <message>
        <source>This repository has no server. Give its address in the Repository menu, or with git remote add.</source>
        <translation>Ce dépôt n&apos;a pas de serveur. Indiquez son adresse dans le menu Dépôt, ou avec git remote add.</translation>
    </message>
    <message>
        <source>The repository is locked by another Git program, or by one that crashed. If none is running, delete the lock file that Git names and try again.</source>
        <translation>Le dépôt est verrouillé par un autre programme Git, ou par un qui a planté. Si aucun ne tourne, supprimez le fichier de verrou que Git nomme et réessayez.</translation>
    </message>
    <message>
        <source>Someone else has published this version. Get updates (git pull), then publish again.</source>
        <translation>Quelqu&apos;un d&apos;autre a publié cette version. Récupérez les mises à jour (git pull), puis publiez à nouveau.</translation>
    </message>
    <message>
        <source>The server has newer changes on this branch. Get updates (git pull), then publish again.</source>
        <translation>Le serveur a des modifications plus récentes sur cette branche. Récupérez les mises à jour (git pull), puis publiez à nouveau.</translation>
    </message>
    <message>
        <source>The server refused the change. Do what it asks, or publish from a branch of your own.</source>
        <translation>Le serveur a refusé la modification. Faites ce qu&apos;il demande, ou publiez depuis une branche à vous.</translation>
    </message>
    <message>
        <source>The server cannot be reached. Check the network and the server&apos;s address.</source>
        <translation>Le serveur est injoignable. Vérifiez le réseau et l&apos;adresse du serveur.</translation>
    </message>
    <message>
        <source>The commit or its tag could not be signed. Check your signing key (git config user.signingkey).</source>
        <translation>Le commit ou son tag n&apos;a pas pu être signé. Vérifiez votre clé de signature (git config user.signingkey).</translation>
    </message>
    <message>
        <source>A pre-push hook refused the change. Do what it asks and try again.</source>
        <translation>Un hook pre-push a refusé la modification. Faites ce qu&apos;il demande et réessayez.</translation>
    </message>
    <message>
        <source>Getting updates was interrupted at its very end. It is complete, with your edits.</source>
        <translation>La récupération des mises à jour a été interrompue à la toute fin. Elle est terminée, avec vos modifications.</translation>
    </message>
    <message>
        <source>Getting updates was interrupted. Your work is as it was before; get them again.</source>
        <translation>La récupération des mises à jour a été interrompue. Votre travail est comme avant ; recommencez.</translation>
    </message>
    <message>
        <source>Publish was interrupted, and the branch has been changed since. Nothing is lost, and a version may have been raised already. Review shows what is unpublished.</source>
        <translation>La publication a été interrompue, et la branche a changé depuis. Rien n&apos;est perdu, et une version a pu être déjà augmentée. La revue montre ce qui n&apos;est pas publié.</translation>
    </message>
    <message>
        <source>A further commit was made meanwhile (“%1”), so nothing was pushed. All commits stay. Look at the difference, then try again.</source>
        <translation>Un autre commit a été créé entre-temps (« %1 ») ; rien n&apos;a donc été envoyé. Tous les commits restent. Regardez la différence, puis réessayez.</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) in %1</source>
        <translation>
            <numerusform>%n consommateur dans %1</numerusform>
            <numerusform>%n consommateurs dans %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n domain(s)</source>
        <translation>
            <numerusform>%n domaine</numerusform>
            <numerusform>%n domaines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln contract(s)</source>
        <translation>
            <numerusform>%Ln contrat</numerusform>
            <numerusform>%Ln contrats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s)</source>
        <translation>
            <numerusform>%n consommateur</numerusform>
            <numerusform>%n consommateurs</numerusform>
        </translation>
    </message>
    <message>
        <source>The standard has no field “%1” here. Write its key, such as tags or description.usage.</source>
        <translation>Le standard n&apos;a pas de champ « %1 » ici. Écrivez sa clé, par exemple tags ou description.usage.</translation>
    </message>
    <message>
        <source>Give this field a key of its own, which the standard does not have.</source>
        <translation>Donnez à ce champ sa propre clé, absente du standard.</translation>
    </message>
    <message>
        <source>There is no type “%1”. Use %2.</source>
        <translation>Le type « %1 » n&apos;existe pas. Utilisez %2.</translation>
    </message>
    <message>
        <source>A field of the type choice, and no other, lists its “choices”.</source>
        <translation>Un champ de type choice, et lui seul, énumère ses « choices ».</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Choisissez parmi : %1.</translation>
    </message>
    <message>
        <source>Type a day, such as 2026-01-31.</source>
        <translation>Saisissez un jour, par exemple 2026-01-31.</translation>
    </message>
    <message>
        <source>Give one value.</source>
        <translation>Donnez une seule valeur.</translation>
    </message>
    <message>
        <source>%1 lacks “%2”, which your company requires. Fill it in.</source>
        <translation>Il manque à %1 « %2 », que votre entreprise exige. Remplissez-le.</translation>
    </message>
    <message>
        <source>“%1” is no value for “%2”.</source>
        <translation>« %1 » n&apos;est pas une valeur pour « %2 ».</translation>
    </message>
    <message>
        <source>Take what the definition says</source>
        <translation>Reprendre ce que dit la définition</translation>
    </message>
    <message>
        <source>%1.%2 has departed from its shared definition %3 in: %4.</source>
        <translation>%1.%2 s&apos;écarte de sa définition partagée %3 sur : %4.</translation>
    </message>
    <message>
        <source>The shared definition of %1.%2 is not at %3 any more. Link it anew.</source>
        <translation>La définition partagée de %1.%2 n&apos;est plus à %3. Liez-la de nouveau.</translation>
    </message>
    <message>
        <source>The fields that “forms” adds or requires are filled in, with values of their type.</source>
        <translation>Les champs que « forms » ajoute ou exige sont remplis, avec des valeurs de leur type.</translation>
    </message>
    <message>
        <source>A column says what its shared business definition says.</source>
        <translation>Une colonne dit ce que dit sa définition métier partagée.</translation>
    </message>
    <message>
        <source>A column&apos;s shared business definition is where its link says.</source>
        <translation>La définition métier partagée d&apos;une colonne est là où pointe son lien.</translation>
    </message>
    <message>
        <source>“%1” is no duration. Write a number and a unit, such as 30 days.</source>
        <translation>« %1 » n&apos;est pas une durée. Écrivez un nombre et une unité, par exemple 30 days.</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of %1. Choose in its tab what to keep, then save.</source>
        <translation>Quelqu&apos;un d&apos;autre a modifié la même partie de %1. Choisissez dans son onglet quoi garder, puis enregistrez.</translation>
    </message>
    <message>
        <source>Settle the conflict</source>
        <translation>Régler le conflit</translation>
    </message>
    <message>
        <source>Two windows had different unsaved edits to the same part of %1. The later ones are restored, and the other text is in %2.</source>
        <translation>Deux fenêtres avaient des modifications non enregistrées différentes sur la même partie de %1. Les plus récentes sont restaurées, et l&apos;autre texte est dans %2.</translation>
    </message>
    <message>
        <source>%1 has moved to %2.</source>
        <translation>%1 a été déplacé vers %2.</translation>
    </message>
    <message>
        <source>%1 is in the repository but is not checked out here, so it cannot be edited. Add its folder with git sparse-checkout add, or run git submodule update --init or git lfs pull.</source>
        <translation>%1 est dans le dépôt mais n&apos;est pas extrait ici ; il ne peut donc pas être modifié. Ajoutez son dossier avec git sparse-checkout add, ou lancez git submodule update --init ou git lfs pull.</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Enregistrement</translation>
    </message>
    <message numerus="yes">
        <source>Not saved: %n file(s). All others are.</source>
        <translation>
            <numerusform>Non enregistré : %n fichier. Tous les autres le sont.</numerusform>
            <numerusform>Non enregistrés : %n fichiers. Tous les autres le sont.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 offending row(s)</source>
        <translation>
            <numerusform>%1 ligne fautive</numerusform>
            <numerusform>%1 lignes fautives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n note(s)</source>
        <translation>
            <numerusform>%n remarque</numerusform>
            <numerusform>%n remarques</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln product(s)</source>
        <translation>
            <numerusform>%Ln produit</numerusform>
            <numerusform>%Ln produits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln model(s) and job(s)</source>
        <translation>
            <numerusform>%Ln modèle ou job</numerusform>
            <numerusform>%Ln modèles et jobs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blind spot(s).</source>
        <translation>
            <numerusform>%Ln angle mort.</numerusform>
            <numerusform>%Ln angles morts.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not sent. Your change is kept on this computer, and nothing is lost. %1</source>
        <translation>Non envoyé. Votre modification est conservée sur cet ordinateur, et rien n&apos;est perdu. %1</translation>
    </message>
    <message>
        <source>Published to %1.</source>
        <translation>Publié sur %1.</translation>
    </message>
    <message>
        <source>We would like to make the change on %1.</source>
        <translation>Nous aimerions faire la modification le %1.</translation>
    </message>
    <message>
        <source>Approval by %1</source>
        <translation>Approbation de %1</translation>
    </message>
    <message>
        <source>Waiver</source>
        <translation>Dérogation</translation>
    </message>
    <message>
        <source>Deletion of %1</source>
        <translation>Suppression de %1</translation>
    </message>
    <message>
        <source>%1 with its subscriptions</source>
        <translation>%1 avec ses abonnements</translation>
    </message>
    <message numerus="yes">
        <source>%n other file(s)</source>
        <translation>
            <numerusform>%n autre fichier</numerusform>
            <numerusform>%n autres fichiers</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrived from %1: %2.</source>
        <translation>Reçu de %1 : %2.</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>Choisir un fichier</translation>
    </message>
    <message>
        <source>%1 lies outside the repository, where nobody else could find it. Copy it in first.</source>
        <translation>%1 est hors du dépôt, où personne d&apos;autre ne le trouverait. Copiez-le d&apos;abord dedans.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a contract or product. Mend it first.</source>
        <translation>%1 ne peut pas être lu comme contrat ou produit. Corrigez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>%1 is in an older format. Convert it first.</source>
        <translation>%1 est dans un ancien format. Convertissez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copie</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Nouvel emplacement</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>The file is saved, and gets this place in the repository. Its id stays, so its consumers notice nothing.</source>
        <translation>Le fichier est enregistré et prend cet emplacement dans le dépôt. Son id reste, ses consommateurs ne remarquent donc rien.</translation>
    </message>
    <message numerus="yes">
        <source>%n contract(s) imported and saved.</source>
        <translation>
            <numerusform>%n contrat importé et enregistré.</numerusform>
            <numerusform>%n contrats importés et enregistrés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Creates %n contract(s).</source>
        <translation>
            <numerusform>Crée %n contrat.</numerusform>
            <numerusform>Crée %n contrats.</numerusform>
        </translation>
    </message>
    <message>
        <source>Columns from a file or table</source>
        <translation>Colonnes d&apos;un fichier ou d&apos;une table</translation>
    </message>
    <message>
        <source>Check the ticks. They are suggestions.</source>
        <translation>Vérifiez les coches. Ce sont des suggestions.</translation>
    </message>
    <message>
        <source>Add these columns</source>
        <translation>Ajouter ces colonnes</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>La leur</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>La mienne</translation>
    </message>
    <message>
        <source>Mine (%1)</source>
        <translation>La mienne (%1)</translation>
    </message>
    <message>
        <source>Combine them</source>
        <translation>Les combiner</translation>
    </message>
    <message>
        <source>The combined text</source>
        <translation>Le texte combiné</translation>
    </message>
    <message>
        <source>You and someone else have changed these fields. Choose what to keep; everything else merges by itself.</source>
        <translation>Vous et quelqu&apos;un d&apos;autre avez modifié ces champs. Choisissez quoi garder ; tout le reste se fusionne seul.</translation>
    </message>
    <message>
        <source>The server&apos;s address</source>
        <translation>Adresse du serveur</translation>
    </message>
    <message>
        <source>Keep it although it does not answer now</source>
        <translation>La garder même si elle ne répond pas maintenant</translation>
    </message>
    <message>
        <source>Create an empty repository on your Git server, and paste its address. Publish then sends your changes there.</source>
        <translation>Créez un dépôt vide sur votre serveur Git et collez son adresse. Publier y enverra vos modifications.</translation>
    </message>
    <message>
        <source>Publish sends your changes here, and updates come from here.</source>
        <translation>Publier envoie vos modifications ici, et les mises à jour viennent d&apos;ici.</translation>
    </message>
    <message>
        <source>Test and keep</source>
        <translation>Tester et garder</translation>
    </message>
    <message>
        <source>Trying the address</source>
        <translation>Essai de l&apos;adresse</translation>
    </message>
    <message>
        <source>Getting updates</source>
        <translation>Récupération des mises à jour</translation>
    </message>
    <message>
        <source>The request is in %1. Nothing is sent until you publish.</source>
        <translation>La demande est dans %1. Rien n&apos;est envoyé avant votre publication.</translation>
    </message>
    <message>
        <source>Change something that others use</source>
        <translation>Modifier ce que d&apos;autres utilisent</translation>
    </message>
    <message>
        <source>Go this way</source>
        <translation>Choisir cette voie</translation>
    </message>
    <message>
        <source>For consumers</source>
        <translation>Pour les consommateurs</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>What to use instead</source>
        <translation>À utiliser à la place</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>Dernier jour</translation>
    </message>
    <message>
        <source>Tell consumers when the old version ends</source>
        <translation>Dire aux consommateurs quand l&apos;ancienne version prend fin</translation>
    </message>
    <message>
        <source>Also propose the new name in their files. They still have to approve.</source>
        <translation>Proposer aussi le nouveau nom dans leurs fichiers. Ils doivent quand même approuver.</translation>
    </message>
    <message>
        <source>The server&apos;s default branch</source>
        <translation>La branche par défaut du serveur</translation>
    </message>
    <message>
        <source>Forward: today&apos;s consumers can read tomorrow&apos;s data. Backward: old data satisfies the new contract. Full: both. Without a notice period, a sunset must give 30 days.</source>
        <translation>Forward : les consommateurs d&apos;aujourd&apos;hui peuvent lire les données de demain. Backward : les anciennes données respectent le nouveau contrat. Full : les deux. Sans préavis fixé, une date de fin doit laisser 30 jours.</translation>
    </message>
    <message>
        <source>Someone else has changed the policy meanwhile, and nothing was applied. Apply again.</source>
        <translation>Quelqu&apos;un d&apos;autre a modifié la politique entre-temps, et rien n&apos;a été appliqué. Appliquez à nouveau.</translation>
    </message>
    <message>
        <source>The ticked files are checked again and published on this computer only, as there is no server.</source>
        <translation>Les fichiers cochés sont contrôlés à nouveau et publiés sur cet ordinateur seulement, faute de serveur.</translation>
    </message>
    <message>
        <source>The ticked files are checked again and sent to %1.</source>
        <translation>Les fichiers cochés sont contrôlés à nouveau et envoyés vers %1.</translation>
    </message>
    <message>
        <source>Earlier changes that go along</source>
        <translation>Modifications antérieures qui partent avec</translation>
    </message>
    <message>
        <source>There may be updates that you do not have. %1</source>
        <translation>Il peut y avoir des mises à jour que vous n&apos;avez pas. %1</translation>
    </message>
    <message>
        <source>No file has changed since</source>
        <translation>Aucun fichier n&apos;a changé depuis</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier change(s) going along</source>
        <translation>
            <numerusform>%n modification antérieure part avec</numerusform>
            <numerusform>%n modifications antérieures partent avec</numerusform>
        </translation>
    </message>
    <message>
        <source>Recorded in %1. Nobody else sees it until you publish.</source>
        <translation>Enregistré dans %1. Personne d&apos;autre ne le voit avant votre publication.</translation>
    </message>
    <message>
        <source>Choose a way out…</source>
        <translation>Choisir une issue…</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Le télécharger</translation>
    </message>
    <message>
        <source>Check whatever else sends changes from this computer</source>
        <translation>Contrôler aussi tout autre envoi depuis cet ordinateur</translation>
    </message>
    <message>
        <source>%1 exists. Choose another id or domain, or use Update from source.</source>
        <translation>%1 existe déjà. Choisissez un autre id ou domaine, ou mettez à jour depuis la source.</translation>
    </message>
    <message>
        <source>You can publish today. After its last day, %1 at the earliest, it may go without approval.</source>
        <translation>Vous pouvez publier aujourd&apos;hui. Après son dernier jour, le %1 au plus tôt, il peut disparaître sans approbation.</translation>
    </message>
    <message>
        <source>%1 holds personal or restricted data and does not say how long. Promise how long it is kept.</source>
        <translation>%1 contient des données personnelles ou restreintes sans dire combien de temps. Indiquez leur durée de conservation.</translation>
    </message>
    <message>
        <source>%1 would lose track of it, as they name its file. Keep the name %2.</source>
        <translation>%1 ne le trouveraient plus, car ils nomment son fichier. Gardez le nom %2.</translation>
    </message>
    <message>
        <source>A rule that compares two columns names columns that exist.</source>
        <translation>Une règle qui compare deux colonnes nomme des colonnes qui existent.</translation>
    </message>
    <message>
        <source>A service level&apos;s time has a number and a known unit, and its share is at most 100.</source>
        <translation>La durée d&apos;un niveau de service a un nombre et une unité connue, et sa part est au plus 100.</translation>
    </message>
    <message>
        <source>“%1” is no share of the time. Give a number up to 100, such as 99.9.</source>
        <translation>« %1 » n&apos;est pas une part du temps. Donnez un nombre jusqu&apos;à 100, par exemple 99.9.</translation>
    </message>
    <message>
        <source>“%1” is no length of time. Write a number and a unit, such as 30 days.</source>
        <translation>« %1 » n&apos;est pas une durée. Écrivez un nombre et une unité, par exemple 30 days.</translation>
    </message>
    <message>
        <source>Everything else is saved.</source>
        <translation>Tout le reste est enregistré.</translation>
    </message>
    <message>
        <source>Published to %1 on this computer only, as this repository has no server. To share it, give the server&apos;s address in the Repository menu.</source>
        <translation>Publié sur %1 sur cet ordinateur seulement, car ce dépôt n&apos;a pas de serveur. Pour le partager, indiquez l&apos;adresse du serveur dans le menu Dépôt.</translation>
    </message>
    <message>
        <source>Last day, from %1</source>
        <translation>Dernier jour, à partir du %1</translation>
    </message>
    <message>
        <source>Only your answer is sent. The change itself cannot land yet.</source>
        <translation>Seule votre réponse est envoyée. La modification elle-même ne peut pas encore être intégrée.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MB. Split it.</source>
        <translation>Il dépasse la limite de %1 Mo. Divisez-le.</translation>
    </message>
    <message>
        <source>It is not text. Save it again as text.</source>
        <translation>Ce n&apos;est pas du texte. Enregistrez-le à nouveau comme texte.</translation>
    </message>
    <message>
        <source>Line %1 is not LookML. Correct it.</source>
        <translation>La ligne %1 n&apos;est pas du LookML. Corrigez-la.</translation>
    </message>
    <message>
        <source>The SQL that starts on line %1 does not end in “;;”. Correct it.</source>
        <translation>Le SQL qui commence à la ligne %1 ne finit pas par « ;; ». Corrigez-le.</translation>
    </message>
    <message>
        <source>It is not valid JSON. Save it again from the program that made it.</source>
        <translation>Ce n&apos;est pas du JSON valide. Enregistrez-le à nouveau depuis le programme qui l&apos;a créé.</translation>
    </message>
    <message>
        <source>It is not valid XML. Save it again from Tableau.</source>
        <translation>Ce n&apos;est pas du XML valide. Enregistrez-le à nouveau depuis Tableau.</translation>
    </message>
    <message>
        <source>table</source>
        <translation>table</translation>
    </message>
    <message>
        <source>SQL view</source>
        <translation>vue SQL</translation>
    </message>
    <message>
        <source>SQL load</source>
        <translation>chargement SQL</translation>
    </message>
    <message>
        <source>dbt model</source>
        <translation>modèle dbt</translation>
    </message>
    <message>
        <source>dbt snapshot</source>
        <translation>instantané dbt</translation>
    </message>
    <message>
        <source>dbt exposure</source>
        <translation>exposition dbt</translation>
    </message>
    <message>
        <source>dbt semantic model</source>
        <translation>modèle sémantique dbt</translation>
    </message>
    <message>
        <source>dbt metric</source>
        <translation>métrique dbt</translation>
    </message>
    <message>
        <source>SQLMesh model</source>
        <translation>modèle SQLMesh</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>notebook</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>code Python</translation>
    </message>
    <message>
        <source>Looker view</source>
        <translation>vue Looker</translation>
    </message>
    <message>
        <source>Power BI table</source>
        <translation>table Power BI</translation>
    </message>
    <message>
        <source>Tableau data source</source>
        <translation>source de données Tableau</translation>
    </message>
    <message>
        <source>Metabase question</source>
        <translation>question Metabase</translation>
    </message>
    <message>
        <source>Superset asset</source>
        <translation>objet Superset</translation>
    </message>
    <message>
        <source>Cube model</source>
        <translation>modèle Cube</translation>
    </message>
    <message>
        <source>ephemeral models, which are no tables</source>
        <translation>les modèles éphémères, qui ne sont pas des tables</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>%1 is mapped to “%2”, which is no table of a contract. Write its id, or ID#OBJECT.</source>
        <translation>%1 est associé à « %2 », qui n&apos;est pas une table d&apos;un contrat. Écrivez son identifiant, ou ID#OBJECT.</translation>
    </message>
    <message>
        <source>%1 could be %2 or %3, so its readers count for neither. Write its schema, or map it under “lineage.tables”.</source>
        <translation>%1 pourrait être %2 ou %3 ; ses lecteurs ne comptent donc pour aucun. Écrivez son schéma, ou associez-le sous « lineage.tables ».</translation>
    </message>
    <message>
        <source>Which columns it reads cannot be seen</source>
        <translation>On ne voit pas quelles colonnes il lit</translation>
    </message>
    <message>
        <source>a part of its SQL could not be followed</source>
        <translation>une partie de son SQL n&apos;a pas pu être suivie</translation>
    </message>
    <message>
        <source>It needs the table, and none of its columns</source>
        <translation>Il a besoin de la table, et d&apos;aucune de ses colonnes</translation>
    </message>
    <message>
        <source>Its SQL is copied in</source>
        <translation>Son SQL est recopié</translation>
    </message>
    <message>
        <source>Named, though no output comes from it</source>
        <translation>Nommée, bien qu&apos;aucune sortie n&apos;en provienne</translation>
    </message>
    <message>
        <source>It may read this, where the code could not be followed</source>
        <translation>Peut-être lue, là où le code n&apos;a pas pu être suivi</translation>
    </message>
    <message>
        <source>%1 is not in this working copy. It may be on the base branch, or have been deleted.</source>
        <translation>%1 n&apos;est pas dans cette copie de travail. Il est peut-être sur la branche de base, ou a été supprimé.</translation>
    </message>
    <message>
        <source>The settings map a table to something that is no contract&apos;s table.</source>
        <translation>Les réglages associent une table à ce qui n&apos;est la table d&apos;aucun contrat.</translation>
    </message>
    <message>
        <source>Could be %1</source>
        <translation>Pourrait être %1</translation>
    </message>
    <message>
        <source>May be %1; not counted, as neither schema nor column is named</source>
        <translation>Peut-être %1 ; non comptée, car ni schéma ni colonne n&apos;est nommé</translation>
    </message>
    <message>
        <source>Taken for %1 by its name</source>
        <translation>Prise pour %1 d&apos;après son nom</translation>
    </message>
    <message>
        <source>Not taken for %1, which has its name</source>
        <translation>Non prise pour %1, qui porte son nom</translation>
    </message>
    <message>
        <source>Mapped to %1</source>
        <translation>Associée à %1</translation>
    </message>
    <message>
        <source>Marked as no contract&apos;s</source>
        <translation>Marquée comme n&apos;étant d&apos;aucun contrat</translation>
    </message>
    <message>
        <source>No contract has this table</source>
        <translation>Aucun contrat n&apos;a cette table</translation>
    </message>
    <message>
        <source>There is no dialect “%1”. Use %2.</source>
        <translation>Il n&apos;y a pas de dialecte « %1 ». Utilisez %2.</translation>
    </message>
    <message>
        <source>No editor was found. Set the environment variable VISUAL to yours, and start Meshwright again.</source>
        <translation>Aucun éditeur n&apos;a été trouvé. Indiquez le vôtre dans la variable d&apos;environnement VISUAL, et relancez Meshwright.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code file(s)</source>
        <translation>
            <numerusform>%Ln fichier de code</numerusform>
            <numerusform>%Ln fichiers de code</numerusform>
        </translation>
    </message>
    <message>
        <source>Searched %1; no code outside “lineage.code”, and no other repository.</source>
        <translation>Recherche dans %1 ; aucun code hors de « lineage.code », et aucun autre dépôt.</translation>
    </message>
    <message>
        <source>Searched %1; no tests, examples, docs, packages, build output or other repository.</source>
        <translation>Recherche dans %1 ; ni tests, exemples, documentation, paquets, fichiers générés ni autre dépôt.</translation>
    </message>
    <message>
        <source>%1 was taken to read %2, by the name of a table, and no longer is.</source>
        <translation>%1 passait pour lire %2, d&apos;après le nom d&apos;une table, et ce n&apos;est plus le cas.</translation>
    </message>
    <message>
        <source>This change takes %1 out of it, which others still read.</source>
        <translation>Cette modification en retire %1, que d&apos;autres lisent encore.</translation>
    </message>
    <message>
        <source>%1 still names %2.</source>
        <translation>%1 nomme encore %2.</translation>
    </message>
    <message>
        <source>Code reads a table with the name of one that changes, and is not counted as its consumer.</source>
        <translation>Du code lit une table du même nom qu&apos;une table modifiée, et ne compte pas comme son consommateur.</translation>
    </message>
    <message>
        <source>Its SQL nests or branches too much to be followed. Split it.</source>
        <translation>Son SQL est trop imbriqué ou ramifié pour être suivi. Divisez-le.</translation>
    </message>
    <message>
        <source>until %1</source>
        <translation>jusqu&apos;au %1</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>required</source>
        <translation>obligatoire</translation>
    </message>
    <message>
        <source>Every column is read, or may be.</source>
        <translation>Chaque colonne est lue, ou peut l&apos;être.</translation>
    </message>
    <message>
        <source>Nobody was seen to read %1.</source>
        <translation>Aucun lecteur n&apos;a été vu pour %1.</translation>
    </message>
    <message>
        <source>%1 reads %2, which could not be matched to %3, and is not counted as its consumer. Say what that table is under “lineage.tables”.</source>
        <translation>%1 lit %2, qui n&apos;a pas pu être associée à %3, et ne compte pas comme son consommateur. Dites ce qu&apos;est cette table sous « lineage.tables ».</translation>
    </message>
    <message>
        <source>Make the large one, of 50 domains and 1,000 contracts</source>
        <translation>Créer la grande, de 50 domaines et 1 000 contrats</translation>
    </message>
    <message>
        <source>List where personal data flows, by domain</source>
        <translation>Lister par domaine où circulent les données personnelles</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Contrats</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produits</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Avec problèmes</translation>
    </message>
    <message>
        <source>Make its checks pass</source>
        <translation>Faire réussir ses contrôles</translation>
    </message>
    <message>
        <source>Run its checks</source>
        <translation>Exécuter ses contrôles</translation>
    </message>
    <message>
        <source>%1 is not in the graph. It may be deleted, or cannot be read.</source>
        <translation>%1 n’est pas dans le graphe. Il est peut-être supprimé ou illisible.</translation>
    </message>
    <message>
        <source>The filter hides %L1.</source>
        <translation>Le filtre en masque %L1.</translation>
    </message>
    <message>
        <source>Direct and further</source>
        <translation>Directs et au-delà</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>Directs</translation>
    </message>
    <message>
        <source>%1 or more steps</source>
        <translation>%1 étapes ou plus</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 étapes</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) are not affected.</source>
        <translation>
            <numerusform>%Ln autre n’est pas touché.</numerusform>
            <numerusform>%Ln autres ne sont pas touchés.</numerusform>
        </translation>
    </message>
    <message>
        <source>new</source>
        <translation>nouveau</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>modifié</translation>
    </message>
    <message>
        <source>Who breaks with my change?</source>
        <translation>Qui ma modification casse-t-elle ?</translation>
    </message>
    <message>
        <source>Your working change</source>
        <translation>Votre changement en cours</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modifiés</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 de plus</translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln colonne</numerusform>
            <numerusform>%Ln colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>En montrer moins</translation>
    </message>
    <message>
        <source>More in %1</source>
        <translation>D’autres dans %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more domain(s)</source>
        <translation>
            <numerusform>%Ln autre domaine</numerusform>
            <numerusform>%Ln autres domaines</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden by the filter</source>
        <translation>Masqués par le filtre</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln dépendance</numerusform>
            <numerusform>%Ln dépendances</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 direct</source>
        <translation>%L1 en direct</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>lit %1</translation>
    </message>
    <message>
        <source>Who depends on whom?</source>
        <translation>Qui dépend de qui ?</translation>
    </message>
    <message>
        <source>%1 in %2. The domain of a column reads from the domain of a row.</source>
        <translation>%1 dans %2. Le domaine d’une colonne lit celui d’une ligne.</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>A dependency is one contract or model and one of its direct consumers. Choose a cell to list them, or a domain to see it in the middle.</source>
        <translation>Une dépendance est un contrat ou un modèle avec l’un de ses consommateurs directs. Choisissez une cellule pour les lister, ou un domaine pour le voir au centre.</translation>
    </message>
    <message>
        <source>Supplies %L1, uses %L2</source>
        <translation>Fournit %L1, utilise %L2</translation>
    </message>
    <message>
        <source>There is no domain %1 any more.</source>
        <translation>Le domaine %1 n’existe plus.</translation>
    </message>
    <message>
        <source>Suppliers</source>
        <translation>Fournisseurs</translation>
    </message>
    <message>
        <source>Customers</source>
        <translation>Clients</translation>
    </message>
    <message>
        <source>On its suppliers</source>
        <translation>Envers ses fournisseurs</translation>
    </message>
    <message>
        <source>Of its customers</source>
        <translation>De ses clients</translation>
    </message>
    <message>
        <source>Within it</source>
        <translation>En son sein</translation>
    </message>
    <message>
        <source>Whom does %1 depend on, and who on it?</source>
        <translation>De qui dépend %1, et qui en dépend ?</translation>
    </message>
    <message>
        <source>Dependencies: %L1 on its suppliers, %L2 of its customers on it, and %L3 within it.</source>
        <translation>Dépendances : %L1 envers ses fournisseurs, %L2 de ses clients envers lui et %L3 en son sein.</translation>
    </message>
    <message>
        <source>Possibly unprotected</source>
        <translation>Peut-être sans protection</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>Where does personal data flow?</source>
        <translation>Où circulent les données personnelles ?</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Données perso.</translation>
    </message>
    <message>
        <source>Columns that are classified as personal or restricted, or tagged pii, and all that lineage takes them to.</source>
        <translation>Les colonnes classées personnelles ou restreintes, ou étiquetées pii, et tout ce qu’elles atteignent.</translation>
    </message>
    <message>
        <source>Starts here</source>
        <translation>Commence ici</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Périmé</translation>
    </message>
    <message>
        <source>refers to %1</source>
        <translation>renvoie à %1</translation>
    </message>
    <message>
        <source>is published by %1</source>
        <translation>est publié par %1</translation>
    </message>
    <message>
        <source>possibly from %1</source>
        <translation>peut-être de %1</translation>
    </message>
    <message>
        <source>Seen in %1</source>
        <translation>Vu dans %1</translation>
    </message>
    <message>
        <source>Requested in %1</source>
        <translation>Demandé dans %1</translation>
    </message>
    <message>
        <source>Declared in %1</source>
        <translation>Déclaré dans %1</translation>
    </message>
    <message>
        <source>It has no contract, and nothing was seen to build it.</source>
        <translation>Il n’a pas de contrat, et rien n’a été vu qui le construise.</translation>
    </message>
    <message>
        <source>The data starts here.</source>
        <translation>Les données commencent ici.</translation>
    </message>
    <message>
        <source>It names no source of its own.</source>
        <translation>Il ne nomme aucune source.</translation>
    </message>
    <message>
        <source>%1 has no %2, so this is about all of it. My change shows whom a removal reaches.</source>
        <translation>%1 n’a pas de %2 ; il s’agit donc ici de l’ensemble. « Ma modification » montre qui une suppression atteint.</translation>
    </message>
    <message>
        <source>Who breaks if %1 is removed?</source>
        <translation>Qui casse si %1 est supprimé ?</translation>
    </message>
    <message>
        <source>Who breaks if %1 becomes %2?</source>
        <translation>Qui casse si %1 devient %2 ?</translation>
    </message>
    <message>
        <source>Who feels it if %1 is late by %2?</source>
        <translation>Qui le ressent si %1 a %2 de retard ?</translation>
    </message>
    <message>
        <source>Who breaks if %1 changes?</source>
        <translation>Qui casse si %1 change ?</translation>
    </message>
    <message>
        <source>Where does %1 come from?</source>
        <translation>D’où vient %1 ?</translation>
    </message>
    <message>
        <source>No source is declared, and none was seen in code.</source>
        <translation>Aucune source n’est déclarée, et aucune n’a été vue dans le code.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln source(s): %1.</source>
        <translation>
            <numerusform>%Ln source : %1.</numerusform>
            <numerusform>%Ln sources : %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 direct, %L2 in all</source>
        <translation>%L1 en direct, %L2 en tout</translation>
    </message>
    <message>
        <source>Indirect</source>
        <translation>Indirects</translation>
    </message>
    <message>
        <source>On the way, and not counted</source>
        <translation>Sur le chemin, non comptés</translation>
    </message>
    <message>
        <source>Not affected</source>
        <translation>Non touchés</translation>
    </message>
    <message>
        <source>Its declared fields are untouched</source>
        <translation>Ses champs déclarés sont intacts</translation>
    </message>
    <message>
        <source>As a whole</source>
        <translation>En entier</translation>
    </message>
    <message>
        <source>Passes it on</source>
        <translation>Le transmet</translation>
    </message>
    <message>
        <source>No owner</source>
        <translation>Sans responsable</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>Protégé</translation>
    </message>
    <message>
        <source>Protection lost</source>
        <translation>Protection perdue</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>Sans protection</translation>
    </message>
    <message>
        <source>Reads it</source>
        <translation>Le lit</translation>
    </message>
    <message>
        <source>%1, which has no commit</source>
        <translation>%1, sans commit</translation>
    </message>
    <message>
        <source>%1, %2 at %3</source>
        <translation>%1, %2 à %3</translation>
    </message>
    <message>
        <source>%1, with changes that are not committed</source>
        <translation>%1, avec des modifications sans commit</translation>
    </message>
    <message>
        <source>Age, in the unit of its promise</source>
        <translation>Âge, dans l’unité de l’engagement</translation>
    </message>
    <message>
        <source>Age in minutes</source>
        <translation>Âge en minutes</translation>
    </message>
    <message>
        <source>Age in hours</source>
        <translation>Âge en heures</translation>
    </message>
    <message>
        <source>Age in days</source>
        <translation>Âge en jours</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Pour cent</translation>
    </message>
    <message>
        <source>Result of the query</source>
        <translation>Résultat de la requête</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>Offending rows</source>
        <translation>Lignes fautives</translation>
    </message>
    <message>
        <source>Percent of checks</source>
        <translation>Pour cent des contrôles</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Situation</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>No column is classified or tagged as personal.</source>
        <translation>Aucune colonne n’est classée ni étiquetée comme personnelle.</translation>
    </message>
    <message>
        <source>It starts in %1, and was not seen to reach anyone else.</source>
        <translation>Elles commencent dans %1 et, pour autant qu’on le voie, n’atteignent personne d’autre.</translation>
    </message>
    <message>
        <source>It starts in %1, and reaches %2.</source>
        <translation>Elles commencent dans %1 et atteignent %2.</translation>
    </message>
    <message numerus="yes">
        <source>Protection is lost in %Ln column(s).</source>
        <translation>
            <numerusform>La protection se perd dans %Ln colonne.</numerusform>
            <numerusform>La protection se perd dans %Ln colonnes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Direct consumers</source>
        <translation>Lecteurs directs</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 écrit.</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Déclaré</translation>
    </message>
    <message>
        <source>Seen in code</source>
        <translation>Vu dans le code</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Possible</translation>
    </message>
    <message>
        <source>Publishes</source>
        <translation>Publie</translation>
    </message>
    <message>
        <source>From supplier to customer, with the number of dependencies</source>
        <translation>Du fournisseur au client, avec le nombre de dépendances</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Cycle</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>Sans contrat</translation>
    </message>
    <message>
        <source>Last checks</source>
        <translation>Derniers contrôles</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Consommateurs</translation>
    </message>
    <message>
        <source>Dependencies; the stronger, the more</source>
        <translation>Dépendances ; plus c’est vif, plus il y en a</translation>
    </message>
    <message>
        <source>Closes a cycle</source>
        <translation>Ferme un cycle</translation>
    </message>
    <message>
        <source>Within a domain</source>
        <translation>Dans un domaine</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>The number beside a name is its total.</source>
        <translation>Le nombre à côté d’un nom est son total.</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Plus loin</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln column(s)</source>
        <translation>
            <numerusform>%L1 sur %Ln colonne</numerusform>
            <numerusform>%L1 sur %Ln colonnes</numerusform>
        </translation>
    </message>
    <message>
        <source>The value</source>
        <translation>La valeur</translation>
    </message>
    <message>
        <source>Keys, joins and filters</source>
        <translation>Clés, jointures et filtres</translation>
    </message>
    <message numerus="yes">
        <source>It is possibly lost in %Ln place(s).</source>
        <translation>
            <numerusform>La protection se perd peut-être à %Ln endroit.</numerusform>
            <numerusform>La protection se perd peut-être à %Ln endroits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) not drawn</source>
        <translation>
            <numerusform>%Ln lien non dessiné</numerusform>
            <numerusform>%Ln liens non dessinés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) bundled</source>
        <translation>
            <numerusform>%Ln lien groupé</numerusform>
            <numerusform>%Ln liens groupés</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to add to the dbt project.</source>
        <translation>Il n&apos;y a rien à ajouter au projet dbt.</translation>
    </message>
    <message>
        <source>Nothing was written. Add --write to make these changes.</source>
        <translation>Rien n&apos;a été écrit. Ajoutez --write pour faire ces modifications.</translation>
    </message>
    <message>
        <source>--into and --write edit a dbt project. Write: meshwright export dbt FILE --into PROJECT --write</source>
        <translation>--into et --write modifient un projet dbt. Écrivez : meshwright export dbt FILE --into PROJECT --write</translation>
    </message>
    <message>
        <source>%1 is a contract and was left as it is. Choose another file, or replace it with --force.</source>
        <translation>%1 est un contrat et reste inchangé. Choisissez un autre fichier, ou remplacez-le avec --force.</translation>
    </message>
    <message>
        <source>For dbt: show how the types and tests go into this project&apos;s, or this file&apos;s, YAML</source>
        <translation>Pour dbt : montrer comment les types et les tests entrent dans le YAML de ce projet ou de ce fichier</translation>
    </message>
    <message>
        <source>With --into: make the changes</source>
        <translation>Avec --into : faire les modifications</translation>
    </message>
    <message>
        <source>%1 takes a day as YYYY-MM-DD, not “%2”.</source>
        <translation>%1 attend un jour au format AAAA-MM-JJ, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>MESHWRIGHT_DOMAIN is set, and overrides this.</source>
        <translation>MESHWRIGHT_DOMAIN est défini et l&apos;emporte.</translation>
    </message>
    <message>
        <source>Git does not know who you are.</source>
        <translation>Git ne sait pas qui vous êtes.</translation>
    </message>
    <message>
        <source>No domain is yours. Choose with --domain.</source>
        <translation>Aucun domaine n&apos;est le vôtre. Choisissez avec --domain.</translation>
    </message>
    <message>
        <source>Your domains: %1</source>
        <translation>Vos domaines&#xa0;: %1</translation>
    </message>
    <message>
        <source>Perhaps %1: %2.</source>
        <translation>Peut-être %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Say which request is meant, with --name.</source>
        <translation>Indiquez la demande voulue avec --name.</translation>
    </message>
    <message>
        <source>Say which domains are yours first: meshwright whoami --domain DOMAIN.</source>
        <translation>Indiquez d&apos;abord vos domaines&#xa0;: meshwright whoami --domain DOMAINE.</translation>
    </message>
    <message>
        <source>This is the inbox as it was last fetched. There may be more.</source>
        <translation>Voici la boîte de réception telle qu&apos;elle a été relevée en dernier. Il peut y avoir plus.</translation>
    </message>
    <message numerus="yes">
        <source>Posted %n new item(s).</source>
        <translation>
            <numerusform>%n nouvel élément envoyé.</numerusform>
            <numerusform>%n nouveaux éléments envoyés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Left for you: %1</source>
        <translation>Il vous reste&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n file(s). Copies of them as they were are in %1.</source>
        <translation>
            <numerusform>%n fichier modifié. Une copie de son état antérieur est dans %1.</numerusform>
            <numerusform>%n fichiers modifiés. Des copies de leur état antérieur sont dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing has to change.</source>
        <translation>Rien ne doit changer.</translation>
    </message>
    <message>
        <source>Show or set the domains that are yours in this repository</source>
        <translation>Afficher ou définir vos domaines dans ce dépôt</translation>
    </message>
    <message>
        <source>One of yours; repeat it for more, or give &quot;&quot; for none</source>
        <translation>L&apos;un des vôtres&#xa0;; répétez pour plusieurs, ou &quot;&quot; pour aucun</translation>
    </message>
    <message>
        <source>Ask the consumers: raise versions, commit the change as request/NAME and push that</source>
        <translation>Demander aux consommateurs&#xa0;: relever les versions, valider le changement sous request/NOM et le pousser</translation>
    </message>
    <message>
        <source>Its name; that of one of yours amends it</source>
        <translation>Son nom&#xa0;; celui d&apos;une des vôtres la modifie</translation>
    </message>
    <message>
        <source>The reason; for an amendment, a note on it</source>
        <translation>La raison&#xa0;; pour une modification, une note à son sujet</translation>
    </message>
    <message>
        <source>The day on which you would like to publish, as YYYY-MM-DD</source>
        <translation>Le jour où vous souhaitez publier, au format AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>Only change its day or add a note, or send it again</source>
        <translation>Seulement changer le jour, ajouter une note ou la renvoyer</translation>
    </message>
    <message>
        <source>Add the edits of your own files to another domain&apos;s request</source>
        <translation>Ajouter les modifications de vos fichiers à la demande d&apos;un autre domaine</translation>
    </message>
    <message>
        <source>Withdraw it</source>
        <translation>La retirer</translation>
    </message>
    <message>
        <source>Fetch, send the answers that wait, and list what waits for your domains</source>
        <translation>Relever, envoyer les réponses en attente et lister ce qui attend vos domaines</translation>
    </message>
    <message>
        <source>Do not fetch</source>
        <translation>Ne pas relever</translation>
    </message>
    <message>
        <source>Post the new items to the address in MESHWRIGHT_WEBHOOK or the keychain</source>
        <translation>Envoyer les nouveaux éléments à l&apos;adresse de MESHWRIGHT_WEBHOOK ou du trousseau</translation>
    </message>
    <message>
        <source>Drop your unsent answers to this request</source>
        <translation>Abandonner vos réponses non envoyées à cette demande</translation>
    </message>
    <message>
        <source>Object to a request for your domain, or ask for a later day</source>
        <translation>S&apos;opposer à une demande pour votre domaine, ou demander un jour plus tardif</translation>
    </message>
    <message>
        <source>The request&apos;s name</source>
        <translation>Le nom de la demande</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Pourquoi</translation>
    </message>
    <message>
        <source>Only ask to wait until this day, as YYYY-MM-DD</source>
        <translation>Seulement demander d&apos;attendre ce jour, au format AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>Move a consumer to new names, replacements or a new major version</source>
        <translation>Faire passer un consommateur aux nouveaux noms, aux remplaçants ou à une nouvelle version majeure</translation>
    </message>
    <message>
        <source>The id of a consumer or a product, or a domain</source>
        <translation>L&apos;identifiant d&apos;un consommateur ou d&apos;un produit, ou un domaine</translation>
    </message>
    <message>
        <source>An open request that brings that version</source>
        <translation>Une demande ouverte qui apporte cette version</translation>
    </message>
    <message>
        <source>Show the edits, and write nothing</source>
        <translation>Afficher les modifications sans rien écrire</translation>
    </message>
    <message>
        <source>A request goes out whatever its verdict. It is checked when it lands.</source>
        <translation>Une demande part quel que soit son verdict. Elle est contrôlée à son intégration.</translation>
    </message>
    <message>
        <source>Name the consumer or domain that approves, or the request with --request.</source>
        <translation>Nommez le consommateur ou le domaine qui approuve, ou la demande avec --request.</translation>
    </message>
    <message>
        <source>Land this request: take in its answers and the base branch, check, merge, tag and push</source>
        <translation>Intégrer cette demande&#xa0;: prendre ses réponses et la branche de base, contrôler, fusionner, étiqueter et pousser</translation>
    </message>
    <message>
        <source>Answer this request for your domain and push the answer; no working file changes</source>
        <translation>Répondre à cette demande pour votre domaine et pousser la réponse&#xa0;; aucun fichier de travail ne change</translation>
    </message>
    <message>
        <source>With --request: agree only from this day on, as YYYY-MM-DD</source>
        <translation>Avec --request&#xa0;: n&apos;accepter qu&apos;à partir de ce jour, au format AAAA-MM-JJ</translation>
    </message>
    <message>
        <source>A comment names the older format&apos;s schema for editors. Change or remove it.</source>
        <translation>Un commentaire indique aux éditeurs le schéma de l&apos;ancien format. Modifiez-le ou supprimez-le.</translation>
    </message>
    <message>
        <source>Both %1 and %2 describe “%3”. Name one file or project.</source>
        <translation>%1 et %2 décrivent tous deux « %3 ». Indiquez un seul fichier ou projet.</translation>
    </message>
    <message>
        <source>models with versions</source>
        <translation>les modèles à versions</translation>
    </message>
    <message>
        <source>Kept as written, although the contract differs: %1 (%2).</source>
        <translation>Gardé tel qu&apos;écrit, bien que le contrat diffère : %1 (%2).</translation>
    </message>
    <message>
        <source>%1 describes no dbt model named %2. Add an entry with that name, or export dbt to a new file.</source>
        <translation>%1 ne décrit aucun modèle dbt nommé %2. Ajoutez une entrée de ce nom, ou exportez dbt vers un nouveau fichier.</translation>
    </message>
    <message>
        <source>columns that the contract lacks</source>
        <translation>les colonnes absentes du contrat</translation>
    </message>
    <message>
        <source>what is shared through a YAML anchor</source>
        <translation>ce qui est partagé par une ancre YAML</translation>
    </message>
    <message>
        <source>types that a macro gives</source>
        <translation>les types donnés par une macro</translation>
    </message>
    <message>
        <source>types without a physical type; choose a dialect to have them written</source>
        <translation>les types sans type physique ; choisissez un dialecte pour qu&apos;ils soient écrits</translation>
    </message>
    <message>
        <source>that a rule only warns, except in meta</source>
        <translation>qu&apos;une règle ne fait qu&apos;avertir, sauf dans meta</translation>
    </message>
    <message>
        <source>that a rule only warns, for early releases of version 1, which refuse the key severity</source>
        <translation>qu&apos;une règle ne fait qu&apos;avertir, pour les premières versions 1, qui refusent la clé severity</translation>
    </message>
    <message>
        <source>the type %1, which becomes %2</source>
        <translation>le type %1, qui devient %2</translation>
    </message>
    <message>
        <source>an empty list of allowed values</source>
        <translation>une liste vide de valeurs permises</translation>
    </message>
    <message>
        <source>the name that other producers give the dataset, as no server says all of it</source>
        <translation>le nom que d&apos;autres producteurs donnent au jeu de données, car aucun serveur ne l&apos;indique en entier</translation>
    </message>
    <message>
        <source>NULL in a list</source>
        <translation>NULL dans une liste</translation>
    </message>
    <message>
        <source>that an enum has no value for “not set”; one is added</source>
        <translation>qu&apos;une énumération n&apos;a pas de valeur pour « non défini » ; une valeur est ajoutée</translation>
    </message>
    <message>
        <source>where the dataset lies; complete its name with Soda&apos;s data source, database and schema</source>
        <translation>où se trouve le jeu de données ; complétez son nom avec la source de données Soda, la base et le schéma</translation>
    </message>
    <message>
        <source>one file for each dataset, as Soda needs it; cut at each ---, or export one object</source>
        <translation>un fichier par jeu de données, comme Soda l&apos;exige ; coupez à chaque ---, ou exportez un seul objet</translation>
    </message>
    <message>
        <source>the schema of a table whose name needs quotes</source>
        <translation>le schéma d&apos;une table dont le nom demande des guillemets</translation>
    </message>
    <message>
        <source>Soda 4 contract</source>
        <translation>Contrat Soda 4</translation>
    </message>
    <message>
        <source>Left out: what looks like a password, token or key (%1, line %2).</source>
        <translation>Omis : ce qui ressemble à un mot de passe, un jeton ou une clé (%1, ligne %2).</translation>
    </message>
    <message>
        <source>that null comes last in a union</source>
        <translation>que null vient en dernier dans une union</translation>
    </message>
    <message>
        <source>fields of a column that is not nested</source>
        <translation>les champs d&apos;une colonne qui n&apos;est pas imbriquée</translation>
    </message>
    <message>
        <source>models that are switched off</source>
        <translation>les modèles désactivés</translation>
    </message>
    <message>
        <source>tests that are switched off</source>
        <translation>les tests désactivés</translation>
    </message>
    <message>
        <source>the test %1 with its severity or tolerance</source>
        <translation>le test %1 avec sa gravité ou sa tolérance</translation>
    </message>
    <message>
        <source>It may also drop the view “%1”.</source>
        <translation>Cela peut aussi supprimer la vue « %1 ».</translation>
    </message>
    <message>
        <source>No earlier statement makes a constraint of this name.</source>
        <translation>Aucune instruction précédente ne crée de contrainte de ce nom.</translation>
    </message>
    <message>
        <source>The table has a column of the new name already.</source>
        <translation>La table a déjà une colonne du nouveau nom.</translation>
    </message>
    <message>
        <source>“%1” exists already, and is replaced here. If it is another table, name its schema.</source>
        <translation>« %1 » existe déjà et est remplacée ici. S&apos;il s&apos;agit d&apos;une autre table, indiquez son schéma.</translation>
    </message>
    <message>
        <source>“%1” was not applied. %2</source>
        <translation>« %1 » n&apos;a pas été appliqué. %2</translation>
    </message>
    <message>
        <source>A key of “%1” names “%2”, which is no column. Correct it.</source>
        <translation>Une clé de « %1 » nomme « %2 », qui n&apos;est pas une colonne. Corrigez-la.</translation>
    </message>
    <message>
        <source>the keys and checks of a table that is copied</source>
        <translation>les clés et les contrôles d&apos;une table copiée</translation>
    </message>
    <message>
        <source>It cannot be told whether “%1” is in that schema.</source>
        <translation>Impossible de dire si « %1 » se trouve dans ce schéma.</translation>
    </message>
    <message>
        <source>It runs code that may change tables. Write such changes as plain statements.</source>
        <translation>Cela exécute du code qui peut modifier des tables. Écrivez ces modifications en instructions simples.</translation>
    </message>
    <message>
        <source>No earlier statement creates this table, or several fit its name.</source>
        <translation>Aucune instruction précédente ne crée cette table, ou plusieurs correspondent à son nom.</translation>
    </message>
    <message>
        <source>The table has no such column at this point.</source>
        <translation>La table n&apos;a pas cette colonne à ce stade.</translation>
    </message>
    <message>
        <source>This form is not understood. Check the result by hand.</source>
        <translation>Cette forme n&apos;est pas comprise. Vérifiez le résultat à la main.</translation>
    </message>
    <message>
        <source>the encoding as a group or an unpacked list</source>
        <translation>l&apos;encodage en groupe ou en liste non compactée</translation>
    </message>
    <message>
        <source>the names of the message and enum types of fields</source>
        <translation>les noms des types de message et d&apos;énumération des champs</translation>
    </message>
    <message>
        <source>Not imported: the features of the edition, except the presence of fields.</source>
        <translation>Non importé : les fonctionnalités de l&apos;édition, sauf la présence des champs.</translation>
    </message>
    <message>
        <source>%1 is not there. Check the path.</source>
        <translation>%1 n&apos;existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>views</source>
        <translation>les vues</translation>
    </message>
    <message>
        <source>columns that come from another table</source>
        <translation>les colonnes qui viennent d&apos;une autre table</translation>
    </message>
    <message>
        <source>the types of columns that a query makes</source>
        <translation>les types des colonnes produites par une requête</translation>
    </message>
    <message>
        <source>the values of variables in names</source>
        <translation>les valeurs des variables dans les noms</translation>
    </message>
    <message>
        <source>Cannot start %1: %2. Install it.</source>
        <translation>Impossible de lancer %1&#xa0;: %2. Installez-le.</translation>
    </message>
    <message>
        <source>A migration was interrupted. Your files are as they were before; migrate again.</source>
        <translation>Une migration a été interrompue. Vos fichiers sont comme avant&#xa0;; migrez à nouveau.</translation>
    </message>
    <message>
        <source>%1, line %2: this looks like a password, token or key, and cannot be left out. Remove it.</source>
        <translation>%1, ligne %2 : ceci ressemble à un mot de passe, un jeton ou une clé, et ne peut pas être omis. Supprimez-le.</translation>
    </message>
    <message>
        <source>A member is one email address, the one that their Git uses.</source>
        <translation>Un membre est une adresse e-mail, celle que son Git utilise.</translation>
    </message>
    <message>
        <source>A key is the one line of an SSH public key&apos;s file, such as “ssh-ed25519 AAAA…”.</source>
        <translation>Une clé est l&apos;unique ligne du fichier d&apos;une clé publique SSH, comme «&#xa0;ssh-ed25519 AAAA…&#xa0;».</translation>
    </message>
    <message>
        <source>An objection needs a reason, so that the other side knows what to amend.</source>
        <translation>Une opposition demande une raison, pour que l&apos;autre partie sache quoi modifier.</translation>
    </message>
    <message>
        <source>Name a day after today, as YYYY-MM-DD.</source>
        <translation>Indiquez un jour après aujourd&apos;hui, au format AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>The request %1 has landed already, and takes no more answers.</source>
        <translation>La demande %1 est déjà intégrée et n&apos;accepte plus de réponses.</translation>
    </message>
    <message>
        <source>The request %1 was withdrawn, and takes no more answers.</source>
        <translation>La demande %1 a été retirée et n&apos;accepte plus de réponses.</translation>
    </message>
    <message>
        <source>The server does not have the request %1, so it cannot be answered.</source>
        <translation>Le serveur n&apos;a pas la demande %1&#xa0;; on ne peut donc pas y répondre.</translation>
    </message>
    <message>
        <source>Nothing in %1 reaches you any more.</source>
        <translation>Plus rien dans %1 ne vous atteint.</translation>
    </message>
    <message>
        <source>The request has changed since you last saw it, so nothing was approved. New in it: %1 Look at it, and answer again.</source>
        <translation>La demande a changé depuis que vous l&apos;avez vue&#xa0;; rien n&apos;a donc été approuvé. Nouveau&#xa0;: %1 Examinez-la et répondez à nouveau.</translation>
    </message>
    <message>
        <source>The answer of %1 to %2 is sent.</source>
        <translation>La réponse de %1 à %2 est envoyée.</translation>
    </message>
    <message>
        <source>Not sent yet. Your answer waits on this computer, and goes when the inbox is next fetched. %1</source>
        <translation>Pas encore envoyée. Votre réponse attend sur cet ordinateur et partira au prochain relevé de la boîte de réception. %1</translation>
    </message>
    <message>
        <source>You answer for %1, and not for %2. Nobody consents for someone else.</source>
        <translation>Vous répondez pour %1, et non pour %2. Personne ne consent pour autrui.</translation>
    </message>
    <message>
        <source>The request %1 does not ask %2. It asks: %3.</source>
        <translation>La demande %1 ne s&apos;adresse pas à %2. Elle s&apos;adresse à&#xa0;: %3.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>This answer would not count, so it was not recorded. %1</source>
        <translation>Cette réponse ne compterait pas&#xa0;; elle n&apos;a donc pas été consignée. %1</translation>
    </message>
    <message>
        <source>The request has just gone from the server.</source>
        <translation>La demande vient de disparaître du serveur.</translation>
    </message>
    <message>
        <source>The request on the server and the one here differ in the same part of %1. Switch to its branch and get updates, then send it again.</source>
        <translation>La demande du serveur et celle d&apos;ici diffèrent dans la même partie de %1. Passez sur sa branche, mettez à jour, puis renvoyez-la.</translation>
    </message>
    <message>
        <source>Take in the answers</source>
        <translation>Prendre les réponses</translation>
    </message>
    <message>
        <source>Nothing is published yet, so nobody reads anything. Publish first.</source>
        <translation>Rien n&apos;est encore publié, donc personne ne lit rien. Publiez d&apos;abord.</translation>
    </message>
    <message>
        <source>The wanted day has passed. Name today or a later one.</source>
        <translation>Le jour souhaité est passé. Indiquez aujourd&apos;hui ou un jour ultérieur.</translation>
    </message>
    <message>
        <source>You are working in the request %1, which would go along. Switch to %2 first.</source>
        <translation>Vous travaillez dans la demande %1, qui partirait avec. Passez d&apos;abord sur %2.</translation>
    </message>
    <message>
        <source>A request %1 has landed already. Choose another name.</source>
        <translation>Une demande %1 est déjà intégrée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>There is already a request %1. Choose another name.</source>
        <translation>Il existe déjà une demande %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A request %1 was withdrawn. Choose another name.</source>
        <translation>Une demande %1 a été retirée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is a request of %2. Choose another name, or add the edits of your own files to it with --join.</source>
        <translation>%1 est une demande de %2. Choisissez un autre nom, ou ajoutez-y les modifications de vos fichiers avec --join.</translation>
    </message>
    <message>
        <source>A hook has changed your files, so nothing was asked. Look at them, and ask again.</source>
        <translation>Un hook a modifié vos fichiers&#xa0;; rien n&apos;a donc été demandé. Examinez-les et redemandez.</translation>
    </message>
    <message>
        <source>The request changes the same part of %1 as you do.</source>
        <translation>La demande modifie la même partie de %1 que vous.</translation>
    </message>
    <message>
        <source>%1 is not a file of your domains, so it cannot go into another&apos;s request.</source>
        <translation>%1 n&apos;est pas un fichier de vos domaines et ne peut donc pas entrer dans la demande d&apos;un autre.</translation>
    </message>
    <message>
        <source>It is not known where this change left %1. If this clone is shallow, run git fetch --unshallow.</source>
        <translation>On ignore où ce changement a quitté %1. Si ce clone est superficiel, lancez git fetch --unshallow.</translation>
    </message>
    <message>
        <source>Nothing differs from %1, so there is nothing to ask about.</source>
        <translation>Rien ne diffère de %1&#xa0;; il n&apos;y a donc rien à demander.</translation>
    </message>
    <message>
        <source>Your edits are in the request, and still in your files too. %1</source>
        <translation>Vos modifications sont dans la demande, et encore dans vos fichiers. %1</translation>
    </message>
    <message>
        <source>Someone else has just made a request of this name. Withdraw yours, and ask under another.</source>
        <translation>Quelqu&apos;un vient de faire une demande de ce nom. Retirez la vôtre et demandez sous un autre nom.</translation>
    </message>
    <message>
        <source>Not sent. The request %1 is kept on this computer, and nothing is lost.</source>
        <translation>Non envoyée. La demande %1 reste sur cet ordinateur et rien n&apos;est perdu.</translation>
    </message>
    <message>
        <source>The request %1 is sent.</source>
        <translation>La demande %1 est envoyée.</translation>
    </message>
    <message>
        <source>The request %1 is sent, and waits for %2.</source>
        <translation>La demande %1 est envoyée et attend %2.</translation>
    </message>
    <message>
        <source>You are still on its branch, as other edits of yours are in the way.</source>
        <translation>Vous êtes encore sur sa branche, car d&apos;autres de vos modifications gênent.</translation>
    </message>
    <message>
        <source>You are back on %1.</source>
        <translation>Vous êtes de retour sur %1.</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of %1 in this request. Get updates, and try again.</source>
        <translation>Quelqu&apos;un a modifié la même partie de %1 dans cette demande. Mettez à jour et réessayez.</translation>
    </message>
    <message>
        <source>“%1” cannot be a request&apos;s name. Use letters, digits and hyphens.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas nommer une demande. Utilisez lettres, chiffres et tirets.</translation>
    </message>
    <message>
        <source>you are the contact of %1</source>
        <translation>vous êtes le contact de %1</translation>
    </message>
    <message>
        <source>you are in the team of %1</source>
        <translation>vous êtes dans l&apos;équipe de %1</translation>
    </message>
    <message>
        <source>you are the owner of %1</source>
        <translation>vous êtes responsable de %1</translation>
    </message>
    <message>
        <source>CODEOWNERS names you for %1</source>
        <translation>CODEOWNERS vous nomme pour %1</translation>
    </message>
    <message>
        <source>There is no domain “%1”. There are: %2.</source>
        <translation>Il n&apos;y a pas de domaine «&#xa0;%1&#xa0;». Il y a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>it is in your name or address</source>
        <translation>il figure dans votre nom ou votre adresse</translation>
    </message>
    <message>
        <source>The request was rewritten, and your last answer is no longer on it. Answer again.</source>
        <translation>La demande a été réécrite et votre dernière réponse n&apos;y est plus. Répondez à nouveau.</translation>
    </message>
    <message>
        <source>%1 asks: %2</source>
        <translation>%1 demande&#xa0;: %2</translation>
    </message>
    <message>
        <source>An answer does not count. %1</source>
        <translation>Une réponse ne compte pas. %1</translation>
    </message>
    <message>
        <source>Your answer to %1 is not sent yet. %2</source>
        <translation>Votre réponse à %1 n&apos;est pas encore envoyée. %2</translation>
    </message>
    <message>
        <source>The request %1 was merged. Tagged %2.</source>
        <translation>La demande %1 a été fusionnée. Étiqueté&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The request %1 may concern you. %2</source>
        <translation>La demande %1 peut vous concerner. %2</translation>
    </message>
    <message>
        <source>It waits on this computer, and goes when the inbox is next fetched.</source>
        <translation>Elle attend sur cet ordinateur et partira au prochain relevé de la boîte de réception.</translation>
    </message>
    <message>
        <source>It was never sent: the request has landed, or is gone from the server.</source>
        <translation>Elle n&apos;a jamais été envoyée&#xa0;: la demande est intégrée ou a disparu du serveur.</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>Non envoyé</translation>
    </message>
    <message>
        <source>My requests</source>
        <translation>Mes demandes</translation>
    </message>
    <message>
        <source>Still read</source>
        <translation>Encore lu</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Rien n&apos;attend.</translation>
    </message>
    <message>
        <source>Nobody is seen to read it any more.</source>
        <translation>On ne voit plus personne le lire.</translation>
    </message>
    <message>
        <source>request %1</source>
        <translation>demande %1</translation>
    </message>
    <message>
        <source>It reaches %1.</source>
        <translation>Cela atteint %1.</translation>
    </message>
    <message>
        <source>due today</source>
        <translation>échéance aujourd&apos;hui</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>%n jour restant</numerusform>
            <numerusform>%n jours restants</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) overdue</source>
        <translation>
            <numerusform>%n jour de retard</numerusform>
            <numerusform>%n jours de retard</numerusform>
        </translation>
    </message>
    <message>
        <source>Subscription</source>
        <translation>Abonnement</translation>
    </message>
    <message>
        <source>Deprecation</source>
        <translation>Dépréciation</translation>
    </message>
    <message>
        <source>New major version</source>
        <translation>Nouvelle version majeure</translation>
    </message>
    <message>
        <source>It edits files of %1, which takes their approval.</source>
        <translation>Elle modifie des fichiers de %1, ce qui demande leur approbation.</translation>
    </message>
    <message>
        <source>The request %1 was withdrawn.</source>
        <translation>La demande %1 a été retirée.</translation>
    </message>
    <message>
        <source>The request was amended after you saw it, so nothing was published.</source>
        <translation>La demande a été modifiée après que vous l&apos;avez vue&#xa0;; rien n&apos;a donc été publié.</translation>
    </message>
    <message>
        <source>The request %1 has landed on %2.</source>
        <translation>La demande %1 est intégrée à %2.</translation>
    </message>
    <message>
        <source>Land the request %1</source>
        <translation>Intégrer la demande %1</translation>
    </message>
    <message>
        <source>The request is in their inboxes now.</source>
        <translation>La demande est maintenant dans leurs boîtes de réception.</translation>
    </message>
    <message>
        <source>Not sent. The request stays as it is, and nothing is lost. %1</source>
        <translation>Non envoyée. La demande reste telle quelle et rien n&apos;est perdu. %1</translation>
    </message>
    <message>
        <source>Everyone has agreed, and the server takes no direct change of %1. Merge the pull request of %2 there. The tags follow when you next fetch the inbox.</source>
        <translation>Tous sont d&apos;accord, et le serveur n&apos;accepte aucun changement direct de %1. Fusionnez-y la pull request de %2. Les étiquettes suivront au prochain relevé de la boîte de réception.</translation>
    </message>
    <message>
        <source>Get updates to have it in your files too.</source>
        <translation>Mettez à jour pour l&apos;avoir aussi dans vos fichiers.</translation>
    </message>
    <message>
        <source>Everyone who has to agree has done so.</source>
        <translation>Tous ceux dont l&apos;accord est requis l&apos;ont donné.</translation>
    </message>
    <message>
        <source>%1 has agreed only from %2 on.</source>
        <translation>%1 n&apos;a donné son accord qu&apos;à partir du %2.</translation>
    </message>
    <message>
        <source>It waits for %1.</source>
        <translation>Elle attend %1.</translation>
    </message>
    <message>
        <source>%1 has changed the same part of %2 meanwhile. Amend the request: switch to its branch, bring in the base branch&apos;s changes, and send it again.</source>
        <translation>%1 a modifié entre-temps la même partie de %2. Modifiez la demande&#xa0;: passez sur sa branche, intégrez les changements de la branche de base et renvoyez-la.</translation>
    </message>
    <message>
        <source>The request %1 has landed, and its tags could not be sent. %2</source>
        <translation>La demande %1 est intégrée, mais ses étiquettes n&apos;ont pas pu être envoyées. %2</translation>
    </message>
    <message>
        <source>The data of %1 %2 lies elsewhere: %3. Point the code there.</source>
        <translation>Les données de %1 %2 sont ailleurs&#xa0;: %3. Faites-y pointer le code.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 devient %2.</translation>
    </message>
    <message>
        <source>It reads %1, which %2 replaces. That takes a join.</source>
        <translation>Il lit %1, que %2 remplace. Cela demande une jointure.</translation>
    </message>
    <message>
        <source>%1 becomes %2, which only stands in its place. Check that it means the same.</source>
        <translation>%1 devient %2, qui ne fait qu&apos;occuper sa place. Vérifiez que le sens est le même.</translation>
    </message>
    <message>
        <source>To do by hand: %1</source>
        <translation>À faire à la main&#xa0;: %1</translation>
    </message>
    <message>
        <source>A template names the table.</source>
        <translation>Un modèle nomme la table.</translation>
    </message>
    <message>
        <source>A template names %1.</source>
        <translation>Un modèle nomme %1.</translation>
    </message>
    <message>
        <source>The file&apos;s encoding cannot hold the new name.</source>
        <translation>L&apos;encodage du fichier ne peut pas contenir le nouveau nom.</translation>
    </message>
    <message>
        <source>Only SQL files are edited.</source>
        <translation>Seuls les fichiers SQL sont modifiés.</translation>
    </message>
    <message>
        <source>Its output keeps its names.</source>
        <translation>Sa sortie garde ses noms.</translation>
    </message>
    <message>
        <source>This file is in an older format, and is not edited. To do: %1</source>
        <translation>Ce fichier est dans un ancien format et n&apos;est pas modifié. À faire&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 is in another contract. Subscribe to that.</source>
        <translation>%1 est dans un autre contrat. Abonnez-vous à celui-ci.</translation>
    </message>
    <message>
        <source>Its formula still names %1.</source>
        <translation>Sa formule nomme encore %1.</translation>
    </message>
    <message>
        <source>It subscribes to %1 %2.</source>
        <translation>Il s&apos;abonne à %1 %2.</translation>
    </message>
    <message>
        <source>Its sources follow the old version for as long as that has them. Subscribe its product to %1 %2.</source>
        <translation>Ses sources suivent l&apos;ancienne version tant que celle-ci les contient. Abonnez son produit à %1 %2.</translation>
    </message>
    <message>
        <source>There is no consumer, product or domain “%1”. meshwright impact %2 lists the consumers.</source>
        <translation>Il n&apos;y a ni consommateur, ni produit, ni domaine «&#xa0;%1&#xa0;». meshwright impact %2 liste les consommateurs.</translation>
    </message>
    <message>
        <source>There is no contract %1 here. Check its id and version, and get updates. If it is still a request, name that too.</source>
        <translation>Il n&apos;y a pas de contrat %1 ici. Vérifiez son identifiant et sa version, et mettez à jour. S&apos;il est encore une demande, nommez-la aussi.</translation>
    </message>
    <message>
        <source>The request %1 brings no version of %2.</source>
        <translation>La demande %1 n&apos;apporte aucune version de %2.</translation>
    </message>
    <message>
        <source>It reads %1, which %2 replaces. Migrate to that contract.</source>
        <translation>Il lit %1, que %2 remplace. Migrez vers ce contrat.</translation>
    </message>
    <message>
        <source>It reads %1, and nothing takes its place in %2 %3.</source>
        <translation>Il lit %1, et rien ne le remplace dans %2 %3.</translation>
    </message>
    <message>
        <source>%1 asks to read %2</source>
        <translation>%1 demande à lire %2</translation>
    </message>
    <message>
        <source>%1 now reads %2</source>
        <translation>%1 lit désormais %2</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Il lit %1.</translation>
    </message>
    <message>
        <source>It names no columns, so it may read all.</source>
        <translation>Il ne nomme aucune colonne et peut donc toutes les lire.</translation>
    </message>
    <message>
        <source>Purpose: %1</source>
        <translation>Finalité&#xa0;: %1</translation>
    </message>
    <message>
        <source>No last day is set yet.</source>
        <translation>Aucun dernier jour n&apos;est encore fixé.</translation>
    </message>
    <message>
        <source>%1 has the new version %2</source>
        <translation>%1 a la nouvelle version %2</translation>
    </message>
    <message>
        <source>Version %1 stays beside it.</source>
        <translation>La version %1 reste à côté.</translation>
    </message>
    <message>
        <source>%1 is deprecated</source>
        <translation>%1 est déprécié</translation>
    </message>
    <message>
        <source>It has taken the place of the earlier version.</source>
        <translation>Elle a pris la place de la version précédente.</translation>
    </message>
    <message>
        <source>%1:%2 cannot be read in this request, so it may change more than is shown. %3</source>
        <translation>%1:%2 est illisible dans cette demande, qui peut donc changer plus que ce qui est montré. %3</translation>
    </message>
    <message>
        <source>%1 asked to wait until %2, and has yet to approve.</source>
        <translation>%1 a demandé d&apos;attendre le %2 et doit encore approuver.</translation>
    </message>
    <message>
        <source>The request has changed since %1 answered.</source>
        <translation>La demande a changé depuis la réponse de %1.</translation>
    </message>
    <message>
        <source>Asked by %1</source>
        <translation>Demandé par %1</translation>
    </message>
    <message>
        <source>Amended by %1</source>
        <translation>Modifié par %1</translation>
    </message>
    <message>
        <source>%1 added the edits of %2</source>
        <translation>%1 a ajouté les modifications de %2</translation>
    </message>
    <message>
        <source>Withdrawn by %1</source>
        <translation>Retiré par %1</translation>
    </message>
    <message>
        <source>%1:%2: %3 Mend the file on the request&apos;s branch, or withdraw the request.</source>
        <translation>%1:%2&#xa0;: %3 Corrigez le fichier sur la branche de la demande, ou retirez la demande.</translation>
    </message>
    <message>
        <source>%1 is no request of “version: 1”. If a newer Meshwright wrote it, install that.</source>
        <translation>%1 n&apos;est pas une demande de «&#xa0;version: 1&#xa0;». Si un Meshwright plus récent l&apos;a écrite, installez-le.</translation>
    </message>
    <message>
        <source>“wanted” is no date of the form YYYY-MM-DD.</source>
        <translation>«&#xa0;wanted&#xa0;» n&apos;est pas une date de la forme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>A step is one of: %1.</source>
        <translation>Une étape est l&apos;une de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It lacks its “history”.</source>
        <translation>Il lui manque «&#xa0;history&#xa0;».</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>en attente</translation>
    </message>
    <message>
        <source>objecting</source>
        <translation>s&apos;oppose</translation>
    </message>
    <message>
        <source>It reaches no other domain</source>
        <translation>Elle n&apos;atteint aucun autre domaine</translation>
    </message>
    <message>
        <source>It is only on this computer so far. Send it again.</source>
        <translation>Elle n&apos;est encore que sur cet ordinateur. Renvoyez-la.</translation>
    </message>
    <message>
        <source>Its branch was deleted on the server. Send it again, or withdraw it.</source>
        <translation>Sa branche a été supprimée sur le serveur. Renvoyez-la ou retirez-la.</translation>
    </message>
    <message>
        <source>The server lacks commits of it that are on this computer: an amendment was not sent, or its branch was rewritten there. Send it again to have both.</source>
        <translation>Il manque au serveur des commits présents sur cet ordinateur&#xa0;: une modification n&apos;a pas été envoyée, ou sa branche y a été réécrite. Renvoyez-la pour avoir les deux.</translation>
    </message>
    <message>
        <source>It is not known where this request left %1. If this clone is shallow, run git fetch --unshallow.</source>
        <translation>On ignore où cette demande a quitté %1. Si ce clone est superficiel, lancez git fetch --unshallow.</translation>
    </message>
    <message>
        <source>There is no request “%1”. It may have been withdrawn or deleted.</source>
        <translation>Il n&apos;y a pas de demande «&#xa0;%1&#xa0;». Elle a peut-être été retirée ou supprimée.</translation>
    </message>
    <message>
        <source>There are: %1.</source>
        <translation>Il y a&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A webhook&apos;s address starts with https://. Copy it from Slack or Teams.</source>
        <translation>L&apos;adresse d&apos;un webhook commence par https://. Copiez-la depuis Slack ou Teams.</translation>
    </message>
    <message>
        <source>The webhook at %1 cannot be reached. Check the network and its address.</source>
        <translation>Le webhook de %1 est injoignable. Vérifiez le réseau et son adresse.</translation>
    </message>
    <message>
        <source>The webhook at %1 answered with status %2. Check its address, and whether it is one of Slack or of Teams.</source>
        <translation>Le webhook de %1 a répondu avec le statut %2. Vérifiez son adresse, et s&apos;il est de Slack ou de Teams.</translation>
    </message>
    <message>
        <source>There is no webhook&apos;s address. Set MESHWRIGHT_WEBHOOK, or enter it in the inbox&apos;s settings.</source>
        <translation>Il n&apos;y a pas d&apos;adresse de webhook. Définissez MESHWRIGHT_WEBHOOK, ou saisissez-la dans les réglages de la boîte de réception.</translation>
    </message>
    <message>
        <source>The request %1 has landed already, and cannot be withdrawn.</source>
        <translation>La demande %1 est déjà intégrée et ne peut pas être retirée.</translation>
    </message>
    <message>
        <source>Nothing was withdrawn. %1</source>
        <translation>Rien n&apos;a été retiré. %1</translation>
    </message>
    <message>
        <source>%1 is a request of %2, and only they can withdraw it.</source>
        <translation>%1 est une demande de %2, qui seul peut la retirer.</translation>
    </message>
    <message>
        <source>The request %1 is withdrawn. Its change is kept here on the branch %2.</source>
        <translation>La demande %1 est retirée. Son changement est gardé ici sur la branche %2.</translation>
    </message>
    <message>
        <source>This Meshwright reads answers of “version: 2”.</source>
        <translation>Ce Meshwright lit les réponses de «&#xa0;version: 2&#xa0;».</translation>
    </message>
    <message>
        <source>Its “answer” is not approve, later or object.</source>
        <translation>Son «&#xa0;answer&#xa0;» n&apos;est ni approve, ni later, ni object.</translation>
    </message>
    <message>
        <source>It lacks its “by”, its “domain” or its “changes”.</source>
        <translation>Il lui manque «&#xa0;by&#xa0;», «&#xa0;domain&#xa0;» ou «&#xa0;changes&#xa0;».</translation>
    </message>
    <message>
        <source>Its “notBefore” is no date of the form YYYY-MM-DD.</source>
        <translation>Son «&#xa0;notBefore&#xa0;» n&apos;est pas une date de la forme AAAA-MM-JJ.</translation>
    </message>
    <message>
        <source>It lies in the place of another domain, request or number than it names.</source>
        <translation>Elle est à la place d&apos;un autre domaine, d&apos;une autre demande ou d&apos;un autre numéro que ceux qu&apos;elle nomme.</translation>
    </message>
    <message>
        <source>Someone else has edited it since it was given.</source>
        <translation>Quelqu&apos;un d&apos;autre l&apos;a modifiée depuis qu&apos;elle a été donnée.</translation>
    </message>
    <message>
        <source>It was deleted from the request.</source>
        <translation>Elle a été supprimée de la demande.</translation>
    </message>
    <message>
        <source>Your product %1 is edited.</source>
        <translation>Votre produit %1 est modifié.</translation>
    </message>
    <message>
        <source>Your product %1 is deleted.</source>
        <translation>Votre produit %1 est supprimé.</translation>
    </message>
    <message>
        <source>%1 approves, from %2 on</source>
        <translation>%1 approuve à partir du %2</translation>
    </message>
    <message>
        <source>%1 approves</source>
        <translation>%1 approuve</translation>
    </message>
    <message>
        <source>%1 asks to wait until %2</source>
        <translation>%1 demande d&apos;attendre le %2</translation>
    </message>
    <message>
        <source>%1 objects</source>
        <translation>%1 s&apos;oppose</translation>
    </message>
    <message>
        <source>An answer of %1 cannot be read</source>
        <translation>Une réponse de %1 est illisible</translation>
    </message>
    <message>
        <source>Approved by %1 in %2.</source>
        <translation>Approuvé par %1 dans %2.</translation>
    </message>
    <message>
        <source>Whoever works here</source>
        <translation>Quiconque travaille ici</translation>
    </message>
    <message>
        <source>An approval does not count. %1</source>
        <translation>Une approbation ne compte pas. %1</translation>
    </message>
    <message>
        <source>Delete it.</source>
        <translation>Supprimez-la.</translation>
    </message>
    <message>
        <source>This Meshwright reads approvals of version 1 and 2, and waivers of version 1.</source>
        <translation>Ce Meshwright lit les approbations de version 1 et 2, et les dérogations de version 1.</translation>
    </message>
    <message>
        <source>It lacks its “by”, or lies in the folder of another domain than it names.</source>
        <translation>Il lui manque «&#xa0;by&#xa0;», ou elle est dans le dossier d&apos;un autre domaine que celui qu&apos;elle nomme.</translation>
    </message>
    <message>
        <source>Please move off what changes, or answer the request in Meshwright&apos;s inbox.</source>
        <translation>Merci de quitter ce qui change, ou de répondre à la demande dans la boîte de réception de Meshwright.</translation>
    </message>
    <message>
        <source>An approval or answer is not by someone who may give it, and does not count. It blocks when it would reach the base branch ahead of its change.</source>
        <translation>Une approbation ou réponse ne vient pas de quelqu&apos;un qui peut la donner, et ne compte pas. Elle bloque si elle atteindrait la branche de base avant son changement.</translation>
    </message>
    <message>
        <source>A domain objects to a request, or asks to wait for a day that has not come.</source>
        <translation>Un domaine s&apos;oppose à une demande, ou demande d&apos;attendre un jour qui n&apos;est pas arrivé.</translation>
    </message>
    <message>
        <source>A request cannot land: an owner whose files it edits has not approved, it conflicts with the base branch, it cannot be read, or it is not wholly sent.</source>
        <translation>Une demande ne peut pas être intégrée&#xa0;: un responsable dont elle modifie les fichiers n&apos;a pas approuvé, elle est en conflit avec la branche de base, illisible ou pas entièrement envoyée.</translation>
    </message>
    <message>
        <source>A domain objects. Amend the request, agree with them on another answer, or withdraw it.</source>
        <translation>Un domaine s&apos;oppose. Modifiez la demande, convenez d&apos;une autre réponse, ou retirez-la.</translation>
    </message>
    <message>
        <source>Resolve the breaking change: deprecate instead, publish a new major version beside the old one, ask the consumers, or record a waiver.</source>
        <translation>Résolvez la rupture&#xa0;: dépréciez plutôt, publiez une nouvelle version majeure à côté de l&apos;ancienne, demandez aux consommateurs ou consignez une dérogation.</translation>
    </message>
    <message>
        <source>This domain&apos;s answers must be signed, and none of its keys in meshwright.yaml could be used here. Put yours in ~/.ssh or the SSH agent, or name it with git config meshwright.signingKey FILE.</source>
        <translation>Les réponses de ce domaine doivent être signées, et aucune de ses clés de meshwright.yaml n&apos;a pu servir ici. Mettez la vôtre dans ||/.ssh ou l&apos;agent SSH, ou nommez-la avec git config meshwright.signingKey FICHIER.</translation>
    </message>
    <message>
        <source>It is not signed, and meshwright.yaml lists keys for %1.</source>
        <translation>Elle n&apos;est pas signée, et meshwright.yaml liste des clés pour %1.</translation>
    </message>
    <message>
        <source>Its signature could not be checked. %1</source>
        <translation>Sa signature n&apos;a pas pu être vérifiée. %1</translation>
    </message>
    <message>
        <source>It is not signed with a key of %1, or was changed after it was signed.</source>
        <translation>Elle n&apos;est pas signée avec une clé de %1, ou a été modifiée après signature.</translation>
    </message>
    <message>
        <source>meshwright.yaml lists you</source>
        <translation>meshwright.yaml vous mentionne</translation>
    </message>
    <message>
        <source>meshwright.yaml does not list %1 as a member of %2.</source>
        <translation>meshwright.yaml ne liste pas %1 comme membre de %2.</translation>
    </message>
    <message>
        <source>its author</source>
        <translation>son auteur</translation>
    </message>
    <message>
        <source>%1 made this change, and cannot also approve it for another. Have its owner approve, or record a waiver.</source>
        <translation>%1 a fait ce changement et ne peut pas aussi l&apos;approuver pour un autre. Faites approuver son responsable, ou consignez une dérogation.</translation>
    </message>
    <message>
        <source>%1 made this change, and cannot also approve it for %2. Ask %2, or record a waiver. Someone who is in both domains belongs under “domains.%2.members” in the base branch&apos;s meshwright.yaml.</source>
        <translation>%1 a fait ce changement et ne peut pas aussi l&apos;approuver pour %2. Demandez à %2, ou consignez une dérogation. Qui est des deux domaines doit figurer sous «&#xa0;domains.%2.members&#xa0;» dans le meshwright.yaml de la branche de base.</translation>
    </message>
    <message>
        <source>It names the columns too often.</source>
        <translation>Il nomme les colonnes trop souvent.</translation>
    </message>
    <message>
        <source>It does not name the table %1 itself.</source>
        <translation>Il ne nomme pas lui-même la table %1.</translation>
    </message>
    <message>
        <source>It reads several tables called %1.</source>
        <translation>Il lit plusieurs tables appelées %1.</translation>
    </message>
    <message>
        <source>The statement at %1 could not be followed.</source>
        <translation>L&apos;instruction à %1 n&apos;a pas pu être suivie.</translation>
    </message>
    <message>
        <source>It is not certain which table&apos;s %1 it means.</source>
        <translation>On ne sait pas avec certitude de quelle table vient %1.</translation>
    </message>
    <message>
        <source>With the new names it would not read just what it reads now.</source>
        <translation>Avec les nouveaux noms, il ne lirait pas exactement ce qu&apos;il lit aujourd&apos;hui.</translation>
    </message>
    <message>
        <source>An output without a name of its own is made from it. Name that with AS first.</source>
        <translation>Une sortie sans nom propre en est tirée. Nommez-la d&apos;abord avec AS.</translation>
    </message>
    <message>
        <source>It hands %1 on with all other columns, so its output would change. List the columns first.</source>
        <translation>Il transmet %1 avec toutes les autres colonnes&#xa0;; sa sortie changerait donc. Énumérez d&apos;abord les colonnes.</translation>
    </message>
    <message>
        <source>Write types and tests into dbt…</source>
        <translation>Écrire les types et les tests dans dbt…</translation>
    </message>
    <message numerus="yes">
        <source>Changes %n file(s) on disk. Everything else in them stays as it is written.</source>
        <translation>
            <numerusform>Modifie %n fichier sur le disque. Tout le reste y demeure tel qu&apos;écrit.</numerusform>
            <numerusform>Modifie %n fichiers sur le disque. Tout le reste y demeure tel qu&apos;écrit.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write types and tests into dbt</source>
        <translation>Écrire les types et les tests dans dbt</translation>
    </message>
    <message>
        <source>dbt project</source>
        <translation>Projet dbt</translation>
    </message>
    <message>
        <source>Its folder, or one YAML file</source>
        <translation>Son dossier, ou un fichier YAML</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>As the contract spells them</source>
        <translation>Tels que le contrat les écrit</translation>
    </message>
    <message>
        <source>Choose the dbt project whose YAML describes this contract&apos;s models.</source>
        <translation>Choisissez le projet dbt dont le YAML décrit les modèles de ce contrat.</translation>
    </message>
    <message>
        <source>Write the changes</source>
        <translation>Écrire les modifications</translation>
    </message>
    <message>
        <source>The types and tests are written.</source>
        <translation>Les types et les tests sont écrits.</translation>
    </message>
    <message>
        <source>It is a contract, and would be lost.</source>
        <translation>C&apos;est un contrat, et il serait perdu.</translation>
    </message>
    <message>
        <source>Object for %1</source>
        <translation>S&apos;opposer pour %1</translation>
    </message>
    <message>
        <source>The change cannot be published until you answer anew, or %1 changes what you object to.</source>
        <translation>Le changement ne peut pas être publié tant que vous ne répondez pas à nouveau, ou que %1 ne change pas ce à quoi vous vous opposez.</translation>
    </message>
    <message>
        <source>Ask for a later day</source>
        <translation>Demander un jour plus tardif</translation>
    </message>
    <message>
        <source>The change cannot be published before that day. This is no approval yet.</source>
        <translation>Le changement ne peut pas être publié avant ce jour. Ce n&apos;est pas encore une approbation.</translation>
    </message>
    <message>
        <source>Ask to wait</source>
        <translation>Demander d&apos;attendre</translation>
    </message>
    <message>
        <source>Not before</source>
        <translation>Pas avant le</translation>
    </message>
    <message>
        <source>Approve for %1</source>
        <translation>Approuver pour %1</translation>
    </message>
    <message>
        <source>This speaks for all consumers of %1, and for exactly these changes: %2</source>
        <translation>Cela vaut pour tous les consommateurs de %1, et pour ces seuls changements&#xa0;: %2</translation>
    </message>
    <message>
        <source>Only from</source>
        <translation>Seulement à partir du</translation>
    </message>
    <message>
        <source>Inbox settings</source>
        <translation>Réglages de la boîte de réception</translation>
    </message>
    <message>
        <source>Only when I ask</source>
        <translation>Seulement à ma demande</translation>
    </message>
    <message numerus="yes">
        <source>Every %n minute(s)</source>
        <translation>
            <numerusform>Chaque minute (%n)</numerusform>
            <numerusform>Toutes les %n minutes</numerusform>
        </translation>
    </message>
    <message>
        <source>No chat</source>
        <translation>Aucune messagerie</translation>
    </message>
    <message>
        <source>As it is in the keychain or MESHWRIGHT_WEBHOOK</source>
        <translation>Telle qu&apos;elle est dans le trousseau ou MESHWRIGHT_WEBHOOK</translation>
    </message>
    <message>
        <source>While this window is open, it can fetch by itself and tell you what has arrived.</source>
        <translation>Tant que cette fenêtre est ouverte, elle peut relever d&apos;elle-même et vous dire ce qui est arrivé.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>After each fetch it can post the new items to a chat, for colleagues who do not run Meshwright.</source>
        <translation>Après chaque relevé, elle peut envoyer les nouveaux éléments à une messagerie, pour les collègues sans Meshwright.</translation>
    </message>
    <message>
        <source>Post to</source>
        <translation>Envoyer à</translation>
    </message>
    <message>
        <source>Webhook&apos;s address</source>
        <translation>Adresse du webhook</translation>
    </message>
    <message>
        <source>Your answer is not sent yet.</source>
        <translation>Votre réponse n&apos;est pas encore envoyée.</translation>
    </message>
    <message>
        <source>Send it now</source>
        <translation>L&apos;envoyer maintenant</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Migrate…</source>
        <translation>Migrer…</translation>
    </message>
    <message>
        <source>Show the subscriptions</source>
        <translation>Voir les abonnements</translation>
    </message>
    <message>
        <source>Show the contract</source>
        <translation>Voir le contrat</translation>
    </message>
    <message>
        <source>Show the request</source>
        <translation>Voir la demande</translation>
    </message>
    <message>
        <source>Mark as new</source>
        <translation>Marquer comme nouveau</translation>
    </message>
    <message>
        <source>Mark as done</source>
        <translation>Marquer comme traité</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) still on it</source>
        <translation>
            <numerusform>%n consommateur le lit encore</numerusform>
            <numerusform>%n consommateurs le lisent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>The subscriber</source>
        <translation>L&apos;abonné</translation>
    </message>
    <message numerus="yes">
        <source>It reaches %n of yours</source>
        <translation>
            <numerusform>Cela atteint %n des vôtres</numerusform>
            <numerusform>Cela atteint %n des vôtres</numerusform>
        </translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>Working out the edits</source>
        <translation>Calcul des modifications</translation>
    </message>
    <message>
        <source>Migrate</source>
        <translation>Migrer</translation>
    </message>
    <message>
        <source>Left for you</source>
        <translation>Il vous reste</translation>
    </message>
    <message>
        <source>Will be edited</source>
        <translation>Sera modifié</translation>
    </message>
    <message>
        <source>Make these edits</source>
        <translation>Faire ces modifications</translation>
    </message>
    <message>
        <source>%1 has changed meanwhile, and nothing was edited. Migrate again.</source>
        <translation>%1 a changé entre-temps et rien n&apos;a été modifié. Migrez à nouveau.</translation>
    </message>
    <message>
        <source>My domains</source>
        <translation>Mes domaines</translation>
    </message>
    <message>
        <source>You are now %1.</source>
        <translation>Vous êtes maintenant %1.</translation>
    </message>
    <message>
        <source>Tick the domains that you answer for. Your inbox shows what waits for them, and each place starts there.</source>
        <translation>Cochez les domaines pour lesquels vous répondez. Votre boîte de réception montre ce qui les attend, et chaque vue part de là.</translation>
    </message>
    <message>
        <source>These are mine</source>
        <translation>Ce sont les miens</translation>
    </message>
    <message>
        <source>wanted on %1</source>
        <translation>souhaité le %1</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>Retirée</translation>
    </message>
    <message>
        <source>Waiting for answers</source>
        <translation>En attente de réponses</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Contrôle…</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Pas de verdict</translation>
    </message>
    <message>
        <source>Send it again</source>
        <translation>La renvoyer</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>Ask them too</source>
        <translation>Leur demander aussi</translation>
    </message>
    <message>
        <source>Amend the change</source>
        <translation>Modifier le changement</translation>
    </message>
    <message>
        <source>Reply, or change the day…</source>
        <translation>Répondre ou changer le jour…</translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Ouvrir une pull request</translation>
    </message>
    <message>
        <source>Object…</source>
        <translation>S&apos;opposer…</translation>
    </message>
    <message>
        <source>Ask for a later day…</source>
        <translation>Demander un délai…</translation>
    </message>
    <message>
        <source>Add my edits…</source>
        <translation>Ajouter mes modifications…</translation>
    </message>
    <message>
        <source>What it means for %1</source>
        <translation>Ce que cela signifie pour %1</translation>
    </message>
    <message>
        <source>It has no domain, so no inbox shows this. Tell its owner, or record a waiver.</source>
        <translation>Il n&apos;a pas de domaine&#xa0;; aucune boîte de réception ne le montre donc. Prévenez son responsable, ou consignez une dérogation.</translation>
    </message>
    <message>
        <source>It is told, and need not answer.</source>
        <translation>Il est informé et n&apos;a pas à répondre.</translation>
    </message>
    <message>
        <source>Owns what is edited</source>
        <translation>Possède ce qui est modifié</translation>
    </message>
    <message>
        <source>Who is asked</source>
        <translation>Qui est sollicité</translation>
    </message>
    <message>
        <source>not asked yet</source>
        <translation>pas encore sollicité</translation>
    </message>
    <message>
        <source>The whole change</source>
        <translation>Tout le changement</translation>
    </message>
    <message>
        <source>Text diff</source>
        <translation>Différences du texte</translation>
    </message>
    <message>
        <source>Discussion</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>via %1</translation>
    </message>
    <message>
        <source>Add my edits to the request</source>
        <translation>Ajouter mes modifications à la demande</translation>
    </message>
    <message>
        <source>Ask the consumers</source>
        <translation>Demander aux consommateurs</translation>
    </message>
    <message>
        <source>Amend the request</source>
        <translation>Modifier la demande</translation>
    </message>
    <message>
        <source>Why is this change needed? The first line is its title.</source>
        <translation>Pourquoi ce changement&#xa0;? La première ligne est son titre.</translation>
    </message>
    <message>
        <source>What is different now?</source>
        <translation>Qu&apos;est-ce qui a changé&#xa0;?</translation>
    </message>
    <message>
        <source>Wanted on</source>
        <translation>Souhaité le</translation>
    </message>
    <message>
        <source>Send the request</source>
        <translation>Envoyer la demande</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>The ticked files go into the request %1, and are published together with it.</source>
        <translation>Les fichiers cochés entrent dans la demande %1 et sont publiés avec elle.</translation>
    </message>
    <message>
        <source>This amends the request %1. An answer stays unless what it was about has changed.</source>
        <translation>Ceci modifie la demande %1. Une réponse reste, sauf si son objet a changé.</translation>
    </message>
    <message>
        <source>No other domain has to agree. Those whom it reaches find it in their inboxes.</source>
        <translation>Aucun autre domaine n&apos;a à donner son accord. Ceux qu&apos;elle atteint la trouvent dans leur boîte de réception.</translation>
    </message>
    <message>
        <source>This goes to the inbox of %1.</source>
        <translation>Ceci va dans la boîte de réception de %1.</translation>
    </message>
    <message>
        <source>Your edits move into the request, with their versions raised, so you can go on with other work.</source>
        <translation>Vos modifications passent dans la demande, versions relevées, pour que vous puissiez poursuivre un autre travail.</translation>
    </message>
    <message>
        <source>Give a reason. It is the first thing that the others read.</source>
        <translation>Donnez une raison. C&apos;est ce que les autres lisent en premier.</translation>
    </message>
    <message>
        <source>Where a domain lists members, only their answers count. Where it lists SSH keys, only answers that are signed with one of them. Separate several with commas.</source>
        <translation>Si un domaine liste des membres, seules leurs réponses comptent. S&apos;il liste des clés SSH, seules les réponses signées avec l&apos;une d&apos;elles. Séparez par des virgules.</translation>
    </message>
    <message>
        <source>Anyone; or email addresses</source>
        <translation>Tout le monde&#xa0;; ou des adresses e-mail</translation>
    </message>
    <message>
        <source>Unsigned; or ssh-ed25519 AAAA…</source>
        <translation>Sans signature&#xa0;; ou ssh-ed25519 AAAA…</translation>
    </message>
    <message>
        <source>Members of %1</source>
        <translation>Membres de %1</translation>
    </message>
    <message>
        <source>Keys of %1</source>
        <translation>Clés de %1</translation>
    </message>
    <message>
        <source>Who may answer</source>
        <translation>Qui peut répondre</translation>
    </message>
    <message>
        <source>An approval speaks for all of a domain&apos;s consumers. It covers exactly this change, once, and records your name.</source>
        <translation>Une approbation vaut pour tous les consommateurs d&apos;un domaine. Elle couvre ce seul changement, une fois, et consigne votre nom.</translation>
    </message>
    <message>
        <source>Ask…</source>
        <translation>Demander…</translation>
    </message>
    <message>
        <source>Approve for mine…</source>
        <translation>Approuver pour les miens…</translation>
    </message>
    <message>
        <source>A request lands whole and on the base branch. Leave out files, --base and --message.</source>
        <translation>Une demande est intégrée en entier à la branche de base. Omettez les fichiers, --base et --message.</translation>
    </message>
    <message>
        <source>Sending the request</source>
        <translation>Envoi de la demande</translation>
    </message>
    <message>
        <source>To bring the code back:</source>
        <translation>Pour rétablir le code&#xa0;:</translation>
    </message>
    <message>
        <source>Updated %1 from its code.</source>
        <translation>%1 a été mis à jour d&apos;après son code.</translation>
    </message>
    <message>
        <source>There is no contract “%1”. Give its id or its file.</source>
        <translation>Il n&apos;y a pas de contrat «&#xa0;%1&#xa0;». Donnez son identifiant ou son fichier.</translation>
    </message>
    <message>
        <source>There are no contracts. meshwright adopt drafts them from the code.</source>
        <translation>Il n&apos;y a aucun contrat. meshwright adopt les ébauche d&apos;après le code.</translation>
    </message>
    <message>
        <source>Name the contract to update.</source>
        <translation>Nommez le contrat à mettre à jour.</translation>
    </message>
    <message>
        <source>No code here defines a table or event that lacks a contract.</source>
        <translation>Aucun code ici ne définit de table ou d&apos;événement sans contrat.</translation>
    </message>
    <message>
        <source>Nothing was written. Name tables to see their drafts; --write alone drafts those with a star.</source>
        <translation>Rien n&apos;a été écrit. Nommez des tables pour voir leurs ébauches&#xa0;; --write seul ébauche celles qui ont une étoile.</translation>
    </message>
    <message>
        <source>No code defines “%1”, or it has a contract. meshwright adopt lists the tables.</source>
        <translation>Aucun code ne définit «&#xa0;%1&#xa0;», ou il a un contrat. meshwright adopt liste les tables.</translation>
    </message>
    <message>
        <source>No table is seen to be read. Name the ones to draft.</source>
        <translation>On ne voit aucune table lue. Nommez celles à ébaucher.</translation>
    </message>
    <message>
        <source>Hold contracts against the code that produces them</source>
        <translation>Confronter les contrats au code qui les produit</translation>
    </message>
    <message>
        <source>Its id or file; by default all</source>
        <translation>Son identifiant ou son fichier&#xa0;; par défaut tous</translation>
    </message>
    <message>
        <source>Edit the contract so that it says what its code does</source>
        <translation>Modifier le contrat pour qu&apos;il dise ce que fait son code</translation>
    </message>
    <message>
        <source>List the tables that code defines and no contract covers, and draft contracts for them</source>
        <translation>Lister les tables que le code définit et qu&apos;aucun contrat ne couvre, et en ébaucher les contrats</translation>
    </message>
    <message>
        <source>Show the draft of this one</source>
        <translation>Afficher l&apos;ébauche de celle-ci</translation>
    </message>
    <message>
        <source>Write the drafts</source>
        <translation>Écrire les ébauches</translation>
    </message>
    <message>
        <source>A Protobuf field or enum value gets another number.</source>
        <translation>Un champ ou une valeur d’énumération Protobuf reçoit un autre numéro.</translation>
    </message>
    <message>
        <source>{element} changed its number from {before} to {after}.</source>
        <translation>{element} a changé de numéro, de {before} à {after}.</translation>
    </message>
    <message>
        <source>A Protobuf number that was reserved, or that another field had, is used.</source>
        <translation>Un numéro Protobuf qui était réservé, ou qu’un autre champ portait, est utilisé.</translation>
    </message>
    <message>
        <source>{element} reuses a number: {before} is now {after}.</source>
        <translation>{element} réutilise un numéro : {before} est maintenant {after}.</translation>
    </message>
    <message>
        <source>A Protobuf number has another name and a compatible type, so it is either renamed or reused.</source>
        <translation>Un numéro Protobuf a un autre nom et un type compatible : il est donc renommé ou réutilisé.</translation>
    </message>
    <message>
        <source>In {element}, {before} is now {after}. Readers take one for the other.</source>
        <translation>Dans {element}, {before} est maintenant {after}. Les lecteurs prennent l’un pour l’autre.</translation>
    </message>
    <message>
        <source>A Protobuf number is given up and not reserved, or a reservation is dropped.</source>
        <translation>Un numéro Protobuf est abandonné sans être réservé, ou une réservation est supprimée.</translation>
    </message>
    <message>
        <source>{element} leaves {before} free for reuse. Reserve it.</source>
        <translation>{element} laisse {before} libre d’être réutilisé. Réservez-le.</translation>
    </message>
    <message>
        <source>A Protobuf field joins other fields in a oneof, or leaves them.</source>
        <translation>Un champ Protobuf rejoint d’autres champs dans un oneof, ou les quitte.</translation>
    </message>
    <message>
        <source>The oneof of {element} changed from {before} to {after}.</source>
        <translation>Le oneof de {element} est passé de {before} à {after}.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that neither version can read the other&apos;s data.</source>
        <translation>Un type Avro ou Protobuf change de sorte qu’aucune version ne peut lire les données de l’autre.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. Neither version can read the other.</source>
        <translation>L’encodage de {element} est passé de {before} à {after}. Aucune version ne peut lire l’autre.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that old readers cannot read new data.</source>
        <translation>Un type Avro ou Protobuf change de sorte que les anciens lecteurs ne peuvent pas lire les nouvelles données.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. Old readers cannot read new data.</source>
        <translation>L’encodage de {element} est passé de {before} à {after}. Les anciens lecteurs ne peuvent pas lire les nouvelles données.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf type changes so that new readers cannot read old data.</source>
        <translation>Un type Avro ou Protobuf change de sorte que les nouveaux lecteurs ne peuvent pas lire les anciennes données.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. New readers cannot read old data.</source>
        <translation>L’encodage de {element} est passé de {before} à {after}. Les nouveaux lecteurs ne peuvent pas lire les anciennes données.</translation>
    </message>
    <message>
        <source>Avro or Protobuf data stays readable, but a value may be cut off or read as another.</source>
        <translation>Les données Avro ou Protobuf restent lisibles, mais une valeur peut être tronquée ou lue comme une autre.</translation>
    </message>
    <message>
        <source>{element} changed on the wire from {before} to {after}. It stays readable, but values may differ.</source>
        <translation>L’encodage de {element} est passé de {before} à {after}. Il reste lisible, mais des valeurs peuvent différer.</translation>
    </message>
    <message>
        <source>An Avro or Protobuf detail changes that stops no reader, such as a new alias or reservation.</source>
        <translation>Un détail Avro ou Protobuf change sans gêner aucun lecteur, comme un nouvel alias ou une nouvelle réservation.</translation>
    </message>
    <message>
        <source>A contract starts to say how its data is encoded in Avro or Protobuf.</source>
        <translation>Un contrat commence à indiquer comment ses données sont encodées en Avro ou Protobuf.</translation>
    </message>
    <message>
        <source>{element} now says how it is encoded in {after}.</source>
        <translation>{element} indique maintenant son encodage en {after}.</translation>
    </message>
    <message>
        <source>A contract no longer says how its data is encoded in Avro or Protobuf.</source>
        <translation>Un contrat n’indique plus comment ses données sont encodées en Avro ou Protobuf.</translation>
    </message>
    <message>
        <source>{element} no longer says how it is encoded in {before}, so a later break there would go unseen.</source>
        <translation>{element} n’indique plus son encodage en {before} ; une rupture ultérieure y passerait inaperçue.</translation>
    </message>
    <message>
        <source>No reader seen</source>
        <translation>Aucun lecteur vu</translation>
    </message>
    <message numerus="yes">
        <source>%n reader(s)</source>
        <translation>
            <numerusform>%n lecteur</numerusform>
            <numerusform>%n lecteurs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 in %3</source>
        <translation>%1, dont %2 dans %3</translation>
    </message>
    <message>
        <source>“definedBy” is empty. Name a file or a folder, or write “none”.</source>
        <translation>«&#xa0;definedBy&#xa0;» est vide. Nommez un fichier ou un dossier, ou écrivez «&#xa0;none&#xa0;».</translation>
    </message>
    <message>
        <source>“definedBy” names %1, and no SQL, Avro, Protobuf, JSON Schema or OpenAPI file is there. Correct the path.</source>
        <translation>«&#xa0;definedBy&#xa0;» nomme %1, où il n&apos;y a aucun fichier SQL, Avro, Protobuf, JSON Schema ou OpenAPI. Corrigez le chemin.</translation>
    </message>
    <message>
        <source>“definedBy” names %1, which defines no table, model or message. Correct the path.</source>
        <translation>«&#xa0;definedBy&#xa0;» nomme %1, qui ne définit ni table, ni modèle, ni message. Corrigez le chemin.</translation>
    </message>
    <message>
        <source>%1 does not define %2. It defines %3. Correct “definedBy”, or add #NAME to it.</source>
        <translation>%1 ne définit pas %2, mais %3. Corrigez «&#xa0;definedBy&#xa0;», ou ajoutez-y #NOM.</translation>
    </message>
    <message>
        <source>Both %1 and %2 could define %3, so it is held against neither. Choose one as “definedBy”.</source>
        <translation>%1 comme %2 pourrait définir %3&#xa0;; il n&apos;est donc confronté à aucun. Choisissez-en un comme «&#xa0;definedBy&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is no longer searched. Name it as “definedBy”.</source>
        <translation>%1 n&apos;est plus parcouru. Nommez-le comme «&#xa0;definedBy&#xa0;».</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Migrations</source>
        <translation>Migrations</translation>
    </message>
    <message>
        <source>no definition known</source>
        <translation>aucune définition connue</translation>
    </message>
    <message>
        <source>matches its code</source>
        <translation>conforme à son code</translation>
    </message>
    <message>
        <source>code seen in part</source>
        <translation>code vu en partie</translation>
    </message>
    <message>
        <source>definition not read</source>
        <translation>définition non lue</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>a dérivé</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code no longer makes it (%2).</source>
        <translation>Le contrat promet %1, et son code ne le produit plus (%2).</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code has renamed it to %2 (%3).</source>
        <translation>Le contrat promet %1, et son code l&apos;a renommé en %2 (%3).</translation>
    </message>
    <message>
        <source>The contract promises %1, and its code does not have it (%2).</source>
        <translation>Le contrat promet %1, et son code ne l&apos;a pas (%2).</translation>
    </message>
    <message>
        <source>%1 is %2 in the contract, and %3 in its code (%4).</source>
        <translation>%1 est %2 dans le contrat, et %3 dans son code (%4).</translation>
    </message>
    <message>
        <source>%1 has other values in its code than in the contract: %2 (%3).</source>
        <translation>%1 a d&apos;autres valeurs dans son code que dans le contrat&#xa0;: %2 (%3).</translation>
    </message>
    <message>
        <source>%1 has another %2 in its code than in the contract: %3 (%4).</source>
        <translation>%1 a un autre %2 dans son code que dans le contrat&#xa0;: %3 (%4).</translation>
    </message>
    <message>
        <source>%1 is required, and its code lets it be empty (%2).</source>
        <translation>%1 est obligatoire, et son code le laisse être vide (%2).</translation>
    </message>
    <message>
        <source>%1 is unique or a key, and its code does not enforce that (%2).</source>
        <translation>%1 est unique ou une clé, et son code ne l&apos;impose pas (%2).</translation>
    </message>
    <message>
        <source>The code has %1, which the contract does not mention (%2).</source>
        <translation>Le code a %1, que le contrat ne mentionne pas (%2).</translation>
    </message>
    <message>
        <source>The code does not show whether it has %1 (%2).</source>
        <translation>Le code ne montre pas s&apos;il a %1 (%2).</translation>
    </message>
    <message>
        <source>The code of %1 has columns that the contract does not mention: %2 (%3).</source>
        <translation>Le code de %1 a des colonnes que le contrat ne mentionne pas&#xa0;: %2 (%3).</translation>
    </message>
    <message>
        <source>%1 is not held against its code. %2</source>
        <translation>%1 n&apos;est pas confronté à son code. %2</translation>
    </message>
    <message>
        <source>The code of %1 does not show whether it has %2. List its columns in %3.</source>
        <translation>Le code de %1 ne montre pas s&apos;il a %2. Énumérez ses colonnes dans %3.</translation>
    </message>
    <message>
        <source>A statement may change %1, and was not followed. %2</source>
        <translation>Une instruction peut modifier %1 et n&apos;a pas été suivie. %2</translation>
    </message>
    <message>
        <source>Add it to the contract</source>
        <translation>L&apos;ajouter au contrat</translation>
    </message>
    <message>
        <source>Update the contract from its code</source>
        <translation>Mettre à jour le contrat d&apos;après son code</translation>
    </message>
    <message>
        <source>Bring back %1, so that it builds %2 again.</source>
        <translation>Rétablissez %1 pour qu&apos;il produise à nouveau %2.</translation>
    </message>
    <message>
        <source>%1 had this line:</source>
        <translation>%1 avait cette ligne&#xa0;:</translation>
    </message>
    <message>
        <source>Select it again in %1:</source>
        <translation>Sélectionnez-le à nouveau dans %1&#xa0;:</translation>
    </message>
    <message>
        <source>&lt;its old number&gt;</source>
        <translation>&lt;son ancien numéro&gt;</translation>
    </message>
    <message>
        <source>the members of a union or map that is too large or names types of other files</source>
        <translation>les membres d’une union ou d’une map trop grande ou qui nomme des types d’autres fichiers</translation>
    </message>
    <message>
        <source>The code no longer makes a table or message that the contract promises. It blocks when it is new.</source>
        <translation>Le code ne produit plus une table ou un message que le contrat promet. Bloque quand c&apos;est nouveau.</translation>
    </message>
    <message>
        <source>The code lacks a column that the contract promises. It blocks when it is new.</source>
        <translation>Il manque au code une colonne que le contrat promet. Bloque quand c&apos;est nouveau.</translation>
    </message>
    <message>
        <source>A migration has renamed a column that the contract promises. It blocks when it is new.</source>
        <translation>Une migration a renommé une colonne que le contrat promet. Bloque quand c&apos;est nouveau.</translation>
    </message>
    <message>
        <source>The code gives a column another type than the contract. It blocks when it is new and breaking.</source>
        <translation>Le code donne à une colonne un autre type que le contrat. Bloque quand c&apos;est nouveau et une rupture.</translation>
    </message>
    <message>
        <source>The code allows other values than the contract. It blocks when it is new and breaking.</source>
        <translation>Le code admet d&apos;autres valeurs que le contrat. Bloque quand c&apos;est nouveau et une rupture.</translation>
    </message>
    <message>
        <source>A number, default or other fact of the wire format differs from what the contract records. It blocks when it is new and breaking.</source>
        <translation>Un numéro, une valeur par défaut ou un autre fait du format de transport diffère de ce que note le contrat. Bloque quand c&apos;est nouveau et une rupture.</translation>
    </message>
    <message>
        <source>The code lets a required column be empty. It blocks when the base&apos;s code did not, and that is breaking.</source>
        <translation>Le code laisse vide une colonne obligatoire. Bloque si le code de la base ne le faisait pas et que c&apos;est une rupture.</translation>
    </message>
    <message>
        <source>The code does not enforce a key or a unique column. It blocks when the base&apos;s code did, and that is breaking.</source>
        <translation>Le code n&apos;impose pas une clé ou une colonne unique. Bloque si le code de la base le faisait et que c&apos;est une rupture.</translation>
    </message>
    <message>
        <source>The code has a column that the contract lacks.</source>
        <translation>Le code a une colonne qui manque au contrat.</translation>
    </message>
    <message>
        <source>The code does not show all its columns, or has a statement that was not followed. When that is new, the verdict is incomplete.</source>
        <translation>Le code ne montre pas toutes ses colonnes, ou a une instruction qui n&apos;a pas été suivie. Si c&apos;est nouveau, le verdict est incomplet.</translation>
    </message>
    <message>
        <source>A definition is not there or cannot be read. When it or its contract changes, the verdict is incomplete.</source>
        <translation>Une définition est absente ou illisible. Si elle ou son contrat change, le verdict est incomplet.</translation>
    </message>
    <message>
        <source>Several files could define an object, so it is held against none.</source>
        <translation>Plusieurs fichiers pourraient définir un objet&#xa0;; il n&apos;est donc confronté à aucun.</translation>
    </message>
    <message>
        <source>After this change an object is no longer held against any code.</source>
        <translation>Après ce changement, un objet n&apos;est plus confronté à aucun code.</translation>
    </message>
    <message>
        <source>The request %1 does not reach your domains. Make a request of your own.</source>
        <translation>La demande %1 n&apos;atteint pas vos domaines. Faites votre propre demande.</translation>
    </message>
    <message>
        <source>You have no edits to add. Migrate first, or edit your files.</source>
        <translation>Vous n&apos;avez aucune modification à ajouter. Migrez d&apos;abord, ou modifiez vos fichiers.</translation>
    </message>
    <message>
        <source>These commits of your branch went along: %1.</source>
        <translation>Ces commits de votre branche sont partis avec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not in it: %1.</source>
        <translation>N&apos;y figure pas&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your edits are in the request %1.</source>
        <translation>Vos modifications sont dans la demande %1.</translation>
    </message>
    <message>
        <source>These have moved into it, so you can go on with other work: %1.</source>
        <translation>Ceux-ci y sont passés&#xa0;; vous pouvez poursuivre un autre travail&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has withdrawn: %2</source>
        <translation>%1 a retiré&#xa0;: %2</translation>
    </message>
    <message>
        <source>It held edits of your files, which Git keeps in the commit %1: %2.</source>
        <translation>Elle contenait des modifications de vos fichiers, que Git garde dans le commit %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is of the asking domain, and has answered for yours. If that is wrong, object.</source>
        <translation>%1 est du domaine demandeur et a répondu pour le vôtre. Si c&apos;est une erreur, opposez-vous.</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Répondu</translation>
    </message>
    <message>
        <source>%1 (%2) becomes %3, which is of another type (%4).</source>
        <translation>%1 (%2) devient %3, qui est d&apos;un autre type (%4).</translation>
    </message>
    <message>
        <source>%1 has a newer %2 than your files. Get updates first.</source>
        <translation>%1 a un %2 plus récent que vos fichiers. Mettez d&apos;abord à jour.</translation>
    </message>
    <message>
        <source>Its terms of use or access have changed.</source>
        <translation>Ses conditions d&apos;usage ou d&apos;accès ont changé.</translation>
    </message>
    <message>
        <source>Only comments, layout or the version.</source>
        <translation>Seulement des commentaires, la mise en page ou la version.</translation>
    </message>
    <message>
        <source>asks for a later day</source>
        <translation>demande un délai</translation>
    </message>
    <message>
        <source>Your code in %1 is deleted.</source>
        <translation>Votre code dans %1 est supprimé.</translation>
    </message>
    <message>
        <source>Your code in %1 is edited.</source>
        <translation>Votre code dans %1 est modifié.</translation>
    </message>
    <message>
        <source>%1 was held against %2, and no longer is.</source>
        <translation>%1 était confronté à %2, et ne l&apos;est plus.</translation>
    </message>
    <message>
        <source>In its code: %1</source>
        <translation>Dans son code&#xa0;: %1</translation>
    </message>
    <message>
        <source>In the request %1, which has this change: %2</source>
        <translation>Dans la demande %1, qui contient ce changement&#xa0;: %2</translation>
    </message>
    <message>
        <source>A contract could not be held against its code. Put that right, or record a waiver.</source>
        <translation>Un contrat n&apos;a pas pu être confronté à son code. Corrigez cela, ou consignez une dérogation.</translation>
    </message>
    <message>
        <source>The code no longer gives what its contract promises. Bring the code back, or update the contract from it.</source>
        <translation>Le code ne fournit plus ce que son contrat promet. Rétablissez le code, ou mettez à jour le contrat d&apos;après lui.</translation>
    </message>
    <message>
        <source>The column&apos;s name may become a part of its data there.</source>
        <translation>Le nom de la colonne peut y devenir une partie des données.</translation>
    </message>
    <message>
        <source>Draft contracts from the code</source>
        <translation>Ébaucher des contrats d&apos;après le code</translation>
    </message>
    <message>
        <source>The draft</source>
        <translation>L&apos;ébauche</translation>
    </message>
    <message>
        <source>The tables that other domains read are ticked, the most read first. Each draft is bound to its code.</source>
        <translation>Les tables que lisent d&apos;autres domaines sont cochées, les plus lues d&apos;abord. Chaque ébauche est liée à son code.</translation>
    </message>
    <message>
        <source>No table is seen to be read by another domain; owners come from dbt&apos;s groups and from CODEOWNERS. The most read come first. Each draft is bound to its code.</source>
        <translation>On ne voit aucune table lue par un autre domaine&#xa0;; les responsables viennent des groupes dbt et de CODEOWNERS. Les plus lues viennent d&apos;abord. Chaque ébauche est liée à son code.</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>Lue par</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Définie dans</translation>
    </message>
    <message>
        <source>Tables without a contract</source>
        <translation>Tables sans contrat</translation>
    </message>
    <message numerus="yes">
        <source>Write %n draft(s)</source>
        <translation>
            <numerusform>Écrire %n ébauche</numerusform>
            <numerusform>Écrire %n ébauches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) written. Open one to see who reads each column.</source>
        <translation>
            <numerusform>%n ébauche écrite. Ouvrez-la pour voir qui lit chaque colonne.</numerusform>
            <numerusform>%n ébauches écrites. Ouvrez-en une pour voir qui lit chaque colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Lecture du code</translation>
    </message>
    <message>
        <source>Draft contracts from the code…</source>
        <translation>Ébaucher des contrats d&apos;après le code…</translation>
    </message>
    <message>
        <source>Bring my edits back</source>
        <translation>Récupérer mes modifications</translation>
    </message>
    <message>
        <source>These commits of your branch go along: %1.</source>
        <translation>Ces commits de votre branche partent avec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Bring the code back</source>
        <translation>Rétablir le code</translation>
    </message>
    <message>
        <source>Take the step back if it has not run yet. Else add this as a new migration in %1; data that was dropped does not come back by it.</source>
        <translation>Annulez l&apos;étape si elle n&apos;a pas encore tourné. Sinon, ajoutez ceci comme nouvelle migration dans %1&#xa0;; les données supprimées ne reviennent pas pour autant.</translation>
    </message>
    <message>
        <source>With this in %1, the code gives what the contract promises.</source>
        <translation>Avec ceci dans %1, le code fournit ce que le contrat promet.</translation>
    </message>
    <message>
        <source>Add its other columns</source>
        <translation>Ajouter ses autres colonnes</translation>
    </message>
    <message>
        <source>Bring the code back…</source>
        <translation>Rétablir le code…</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Envoyée</translation>
    </message>
    <message>
        <source>This is the request %1. Its page in the Inbox says whether it can be published.</source>
        <translation>Voici la demande %1. Sa page dans Réception dit si elle peut être publiée.</translation>
    </message>
    <message>
        <source>Its code does not show all its columns. Add those that are missing here.</source>
        <translation>Son code ne montre pas toutes ses colonnes. Ajoutez ici celles qui manquent.</translation>
    </message>
    <message>
        <source>%1 has one type in the contract, and none or several in its code (%2).</source>
        <translation>%1 a un type dans le contrat, et aucun ou plusieurs dans son code (%2).</translation>
    </message>
    <message>
        <source>Fill it first.</source>
        <translation>Remplissez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>First drop the check, or change the type, that has the other values.</source>
        <translation>Supprimez d&apos;abord la contrainte, ou changez le type, qui porte les autres valeurs.</translation>
    </message>
    <message>
        <source>“%1” is no Avro type, and is not defined in this file. Define it here, or beside it in a file of its name.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un type Avro, et n&apos;est pas défini dans ce fichier. Définissez-le ici, ou à côté dans un fichier de son nom.</translation>
    </message>
    <message>
        <source>A JSON Schema admits several types for a column, or any. It blocks when the base&apos;s code had one, and that is breaking.</source>
        <translation>Un JSON Schema admet plusieurs types pour une colonne, ou tous. Bloque si le code de la base en avait un et que c&apos;est une rupture.</translation>
    </message>
    <message>
        <source>%1 is a contract and was left as it is. Choose another file.</source>
        <translation>%1 est un contrat et a été laissé tel quel. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>You have changed the same part of %1 since, so nothing was brought back. Take your edits from the commit that is named here.</source>
        <translation>Vous avez modifié depuis la même partie de %1&#xa0;; rien n&apos;a donc été récupéré. Prenez vos modifications dans le commit nommé ici.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, and is held against its code there.</source>
        <translation>%1 se trouve dans le dépôt %2 et y est comparé à son code.</translation>
    </message>
    <message>
        <source>%1: fetched, at %2</source>
        <translation>%1 : récupéré, à %2</translation>
    </message>
    <message>
        <source>%1: nothing new, at %2</source>
        <translation>%1 : rien de nouveau, à %2</translation>
    </message>
    <message>
        <source>no commit</source>
        <translation>aucun commit</translation>
    </message>
    <message>
        <source>meshwright.yaml lists no other repository.</source>
        <translation>meshwright.yaml ne liste aucun autre dépôt.</translation>
    </message>
    <message>
        <source>Fetch the other repositories of the mesh first</source>
        <translation>Récupérer d’abord les autres dépôts du maillage</translation>
    </message>
    <message>
        <source>Fetch the other repositories of the mesh</source>
        <translation>Récupérer les autres dépôts du maillage</translation>
    </message>
    <message>
        <source>No contract of the mesh describes “%1”. It is drawn as an outside source.</source>
        <translation>Aucun contrat du maillage ne décrit « %1 ». Il est dessiné comme source externe.</translation>
    </message>
    <message>
        <source>No contract of the mesh has the id “%1”.</source>
        <translation>Aucun contrat du maillage n’a l’identifiant « %1 ».</translation>
    </message>
    <message>
        <source>No id is used in two repositories. Between two others, it is a warning.</source>
        <translation>Aucun identifiant ne sert dans deux dépôts. Entre deux autres dépôts, c’est un avertissement.</translation>
    </message>
    <message>
        <source>Sources and foreign keys lead to a contract of the mesh.</source>
        <translation>Les sources et les clés étrangères mènent à un contrat du maillage.</translation>
    </message>
    <message>
        <source>Ports name contracts of the mesh.</source>
        <translation>Les ports nomment des contrats du maillage.</translation>
    </message>
    <message>
        <source>The id %1 is in two repositories: in %2 (%3) and in %4 (%5). Their owners have to settle whose it is.</source>
        <translation>L’identifiant %1 figure dans deux dépôts : %2 (%3) et %4 (%5). Leurs responsables doivent décider à qui il appartient.</translation>
    </message>
    <message>
        <source>The id %1 is in two repositories: in %2 (%3) and in %4 (%5). Give one of the two another id, or delete the copy.</source>
        <translation>L’identifiant %1 figure dans deux dépôts : %2 (%3) et %4 (%5). Donnez un autre identifiant à l’un des deux, ou supprimez la copie.</translation>
    </message>
    <message>
        <source>this one</source>
        <translation>celui-ci</translation>
    </message>
    <message>
        <source>Its folder&apos;s name ends in a colon, which stands for another repository. Rename the folder.</source>
        <translation>Le nom de son dossier finit par deux-points, ce qui désigne un autre dépôt. Renommez le dossier.</translation>
    </message>
    <message>
        <source>This is no address of a Git repository. Write https://host/path, ssh://host/path, user@host:path or the path of a folder.</source>
        <translation>Ce n’est pas l’adresse d’un dépôt Git. Écrivez https://hôte/chemin, ssh://hôte/chemin, utilisateur@hôte:chemin ou le chemin d’un dossier.</translation>
    </message>
    <message>
        <source>A repository on a server cannot list a folder on this computer. Give the address on the server.</source>
        <translation>Un dépôt sur un serveur ne peut pas lister un dossier de cet ordinateur. Indiquez l’adresse sur le serveur.</translation>
    </message>
    <message>
        <source>Give this repository a “name” and a “url”.</source>
        <translation>Donnez à ce dépôt un « name » et une « url ».</translation>
    </message>
    <message>
        <source>A repository&apos;s name has at most 80 characters, and no slash or colon.</source>
        <translation>Le nom d’un dépôt a 80 caractères au plus, sans barre oblique ni deux-points.</translation>
    </message>
    <message>
        <source>“%1” is no folder inside the repository.</source>
        <translation>« %1 » n’est pas un dossier du dépôt.</translation>
    </message>
    <message>
        <source>“hub” is true or false.</source>
        <translation>« hub » vaut true ou false.</translation>
    </message>
    <message>
        <source>The server says that the repository has moved. Write its new address in the settings.</source>
        <translation>Le serveur indique que le dépôt a été déplacé. Écrivez sa nouvelle adresse dans les réglages.</translation>
    </message>
    <message>
        <source>Its mirror is damaged, or from a newer Meshwright.</source>
        <translation>Son miroir est endommagé ou provient d’un Meshwright plus récent.</translation>
    </message>
    <message>
        <source>It is a submodule of another repository. Its owner can exclude it there, and list it under “repositories” if it holds consumers.</source>
        <translation>C’est un sous-module d’un autre dépôt. Son responsable peut l’y exclure, et le lister sous « repositories » s’il contient des consommateurs.</translation>
    </message>
    <message>
        <source>Git holds only a stand-in for its text, as with LFS. Its owner can commit the text itself, or exclude it.</source>
        <translation>Git ne contient qu’un substitut de son texte, comme avec LFS. Son responsable peut valider le texte lui-même, ou l’exclure.</translation>
    </message>
    <message>
        <source>Its mirror is damaged. Delete %1, and get updates.</source>
        <translation>Son miroir est endommagé. Supprimez %1, puis mettez à jour.</translation>
    </message>
    <message>
        <source>Its server names no default branch. Give one with “branch”.</source>
        <translation>Son serveur ne nomme aucune branche par défaut. Indiquez-en une avec « branch ».</translation>
    </message>
    <message>
        <source>It has no branch %1. Correct “branch”.</source>
        <translation>Il n’a pas de branche %1. Corrigez « branch ».</translation>
    </message>
    <message>
        <source>It has no folder %1. Correct “path”.</source>
        <translation>Il n’a pas de dossier %1. Corrigez « path ».</translation>
    </message>
    <message>
        <source>Its %1 cannot be read at line %2. %3</source>
        <translation>Son fichier %1 est illisible à la ligne %2. %3</translation>
    </message>
    <message>
        <source>A mesh can have %1 repositories, and the lists have more. Shorten them.</source>
        <translation>Un maillage peut avoir %1 dépôts, et les listes en ont davantage. Raccourcissez-les.</translation>
    </message>
    <message>
        <source>fetched %1</source>
        <translation>récupéré %1</translation>
    </message>
    <message>
        <source>never fetched</source>
        <translation>jamais récupéré</translation>
    </message>
    <message>
        <source>stale, %1</source>
        <translation>périmé, %1</translation>
    </message>
    <message>
        <source>In the repository %1, which is stale: it was %2.</source>
        <translation>Dans le dépôt %1, qui est périmé : il a été %2.</translation>
    </message>
    <message>
        <source>In the repository %1, %2.</source>
        <translation>Dans le dépôt %1, %2.</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>à l’instant</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>il y a %1 min</translation>
    </message>
    <message>
        <source>%1 h ago</source>
        <translation>il y a %1 h</translation>
    </message>
    <message>
        <source>%1 days ago</source>
        <translation>il y a %1 jours</translation>
    </message>
    <message>
        <source>The settings lead to repositories on %1, which Meshwright has not contacted from this computer before. Allow it only if you know whose that is.</source>
        <translation>Les réglages mènent à des dépôts sur %1, que Meshwright n’a jamais contacté depuis cet ordinateur. Ne l’autorisez que si vous savez à qui il appartient.</translation>
    </message>
    <message>
        <source>%1 has not been contacted before, and was not allowed now. Get updates, and allow it.</source>
        <translation>%1 n’a jamais été contacté et n’a pas été autorisé cette fois. Mettez à jour, et autorisez-le.</translation>
    </message>
    <message>
        <source>Fetching %1 (%2 of %3)</source>
        <translation>Récupération de %1 (%2 sur %3)</translation>
    </message>
    <message>
        <source>The repository %1 is not up to date. %2</source>
        <translation>Le dépôt %1 n’est pas à jour. %2</translation>
    </message>
    <message>
        <source>Other repositories: %1 of %2 fetched, %3 with news.</source>
        <translation>Autres dépôts : %1 sur %2 récupérés, %3 avec du nouveau.</translation>
    </message>
    <message>
        <source>other keys</source>
        <translation>d’autres clés</translation>
    </message>
    <message>
        <source>This has no effect: the hub asks for %1, which a domain can tighten and not loosen. Take it out, or ask the hub&apos;s owners.</source>
        <translation>Ceci est sans effet : le hub exige %1, ce qu’un domaine peut durcir mais pas assouplir. Retirez-le, ou adressez-vous aux responsables du hub.</translation>
    </message>
    <message>
        <source>No setting asks for less than the hub&apos;s, where it would have no effect.</source>
        <translation>Aucun réglage n’exige moins que celui du hub, ce qui serait sans effet.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, and can be edited only there.</source>
        <translation>%1 se trouve dans le dépôt %2 et ne peut être modifié que là.</translation>
    </message>
    <message>
        <source>It edits files of %1 in the repository %2, so answer it there.</source>
        <translation>Elle modifie des fichiers de %1 dans le dépôt %2 ; répondez-y donc là-bas.</translation>
    </message>
    <message>
        <source>The repository %1 is not listed on the base branch, or has not been fetched.</source>
        <translation>Le dépôt %1 n’est pas listé sur la branche de base, ou n’a pas été récupéré.</translation>
    </message>
    <message>
        <source>Requests and answers may be missing. %1</source>
        <translation>Des demandes et des réponses peuvent manquer. %1</translation>
    </message>
    <message>
        <source>A request is published in the repository that has made it.</source>
        <translation>Une demande se publie dans le dépôt qui l’a faite.</translation>
    </message>
    <message>
        <source>If another repository has just made it, get updates, or run meshwright sync.</source>
        <translation>Si un autre dépôt vient de la faire, mettez à jour, ou lancez meshwright sync.</translation>
    </message>
    <message>
        <source>Several repositories have a request “%1”. Write one of: %2.</source>
        <translation>Plusieurs dépôts ont une demande « %1 ». Écrivez l’une de celles-ci : %2.</translation>
    </message>
    <message>
        <source>It was given in the repository %1, which holds no consumer of %2 and is not named for it in the settings.</source>
        <translation>Elle a été donnée dans le dépôt %1, qui ne contient aucun consommateur de %2 et n’est pas désigné pour lui dans les réglages.</translation>
    </message>
    <message>
        <source>%1 is named in its repository&apos;s settings, and is not committed there. Its owner can commit it, or take it out of the settings.</source>
        <translation>%1 est nommé dans les réglages de son dépôt, mais n’y est pas validé. Son responsable peut le valider, ou le retirer des réglages.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %Ln repository(s)</source>
        <translation>
            <numerusform>%1 et %Ln dépôt</numerusform>
            <numerusform>%1 et %Ln dépôts</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (oldest fetched %2)</source>
        <translation>%1 (le plus ancien récupéré %2)</translation>
    </message>
    <message>
        <source>Searched %1; no code outside “lineage.code”.</source>
        <translation>Recherche dans %1 ; pas de code hors de « lineage.code ».</translation>
    </message>
    <message>
        <source>Searched %1; no tests, examples, docs, packages or build output.</source>
        <translation>Recherche dans %1 ; ni tests, ni exemples, ni documentation, ni paquets, ni résultats de compilation.</translation>
    </message>
    <message>
        <source>It is in the repository %1, and only its owner can move it off.</source>
        <translation>Il se trouve dans le dépôt %1, et seul son responsable peut le faire migrer.</translation>
    </message>
    <message>
        <source>Ask the consumers, or record a waiver.</source>
        <translation>Demandez aux consommateurs, ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>A reader is excluded, or the lineage or repository that shows it is dropped, while what it reads stays.</source>
        <translation>Un lecteur est exclu, ou le lignage ou le dépôt qui le montre est retiré, alors que ce qu’il lit demeure.</translation>
    </message>
    <message>
        <source>%1 is in the repository %2, so its owner answers a request there.</source>
        <translation>%1 se trouve dans le dépôt %2 ; c’est donc là que son responsable répond à une demande.</translation>
    </message>
    <message>
        <source>This change stops listing the repository %1, whose consumers are not known. Have it fetched first, or record a waiver. %2</source>
        <translation>Ce changement cesse de lister le dépôt %1, dont les consommateurs sont inconnus. Récupérez-le d’abord, ou enregistrez une dérogation. %2</translation>
    </message>
    <message>
        <source>Its settings are called %1, and not %2.</source>
        <translation>Ses réglages s’appellent %1, et non %2.</translation>
    </message>
    <message>
        <source>Its %1 is gone or empty, so what it lists and asks for is not known.</source>
        <translation>Son fichier %1 a disparu ou est vide ; on ignore donc ce qu’il liste et exige.</translation>
    </message>
    <message>
        <source>The repository %1 was never fetched. Get updates, or run meshwright sync.</source>
        <translation>Le dépôt %1 n’a jamais été récupéré. Mettez à jour, ou lancez meshwright sync.</translation>
    </message>
    <message>
        <source>The entry for the repository %1 in the settings of %2 has a mistake. %3</source>
        <translation>L’entrée du dépôt %1 dans les réglages de %2 contient une erreur. %3</translation>
    </message>
    <message>
        <source>The repository %1 cannot be read. %2</source>
        <translation>Le dépôt %1 est illisible. %2</translation>
    </message>
    <message>
        <source>The repository %1 is stale: it was %2, and may be %3 old. Get updates, or run meshwright sync.</source>
        <translation>Le dépôt %1 est périmé : il a été %2, et peut dater de %3 au plus. Mettez à jour, ou lancez meshwright sync.</translation>
    </message>
    <message>
        <source>Open on %1</source>
        <translation>Ouvrir sur %1</translation>
    </message>
    <message>
        <source>It can be edited only there.</source>
        <translation>Il ne peut être modifié que là.</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Autoriser</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Dépôt %1</translation>
    </message>
    <message>
        <source>In another repository</source>
        <translation>Dans un autre dépôt</translation>
    </message>
    <message>
        <source>The subscription goes into your own product&apos;s file. Once that is published, its owner sees it, and no change to these fields can be published without you knowing.</source>
        <translation>L’abonnement va dans le fichier de votre propre produit. Une fois celui-ci publié, le responsable le voit, et aucun changement de ces champs ne peut être publié à votre insu.</translation>
    </message>
    <message>
        <source>the same as another</source>
        <translation>identique à un autre</translation>
    </message>
    <message>
        <source>Listed by</source>
        <translation>Listé par</translation>
    </message>
    <message>
        <source>Where the lists lead</source>
        <translation>Où mènent les listes</translation>
    </message>
    <message>
        <source>%1 (sets the policy)</source>
        <translation>%1 (fixe la politique)</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Celui-ci</translation>
    </message>
    <message>
        <source>Repositories</source>
        <translation>Dépôts</translation>
    </message>
    <message>
        <source>Apply, and then get updates, to fetch a new one.</source>
        <translation>Appliquez, puis mettez à jour, pour en récupérer un nouveau.</translation>
    </message>
    <message>
        <source>If it is called hub, or holds only the list</source>
        <translation>S’il s’appelle hub, ou ne contient que la liste</translation>
    </message>
    <message>
        <source>Only this repository is searched</source>
        <translation>Seul ce dépôt est examiné</translation>
    </message>
    <message>
        <source>Add your company&apos;s hub, which lists every domain&apos;s repository, or add the others one by one.</source>
        <translation>Ajoutez le hub de votre entreprise, qui liste le dépôt de chaque domaine, ou ajoutez les autres un par un.</translation>
    </message>
    <message>
        <source>That of its domain, or hub</source>
        <translation>Celui de son domaine, ou hub</translation>
    </message>
    <message>
        <source>As for cloning it, or ../name.git beside this one</source>
        <translation>Comme pour le cloner, ou ../nom.git à côté de celui-ci</translation>
    </message>
    <message>
        <source>Its base branch</source>
        <translation>Sa branche de base</translation>
    </message>
    <message>
        <source>Greatest age</source>
        <translation>Âge maximal</translation>
    </message>
    <message>
        <source>By default 7 days</source>
        <translation>7 jours par défaut</translation>
    </message>
    <message>
        <source>Sets the policy</source>
        <translation>Fixe la politique</translation>
    </message>
    <message>
        <source>Answers in the repository of its name</source>
        <translation>Répond dans le dépôt de son nom</translation>
    </message>
    <message>
        <source>Repository of %1</source>
        <translation>Dépôt de %1</translation>
    </message>
    <message>
        <source>The policy of %1 holds here too. You can tighten it, and not loosen it.</source>
        <translation>La politique de %1 s’applique aussi ici. Vous pouvez la durcir, mais pas l’assouplir.</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>The server has no such repository, or does not offer it. Check its address.</source>
        <translation>Le serveur n’a pas ce dépôt, ou ne le propose pas. Vérifiez son adresse.</translation>
    </message>
    <message>
        <source>Its mirror is damaged. Get updates, or run meshwright sync.</source>
        <translation>Son miroir est endommagé. Mettez à jour, ou lancez meshwright sync.</translation>
    </message>
    <message>
        <source>%1 is a request of another repository, which cannot take your edits. Publish them here.</source>
        <translation>%1 est une demande d’un autre dépôt, qui ne peut pas recevoir vos modifications. Publiez-les ici.</translation>
    </message>
    <message>
        <source>Some may not have been asked. %1</source>
        <translation>Certains n’ont peut-être pas été sollicités. %1</translation>
    </message>
    <message>
        <source>Nothing was published, since %1 may have answered anew. %2</source>
        <translation>Rien n’a été publié, car %1 a peut-être répondu à nouveau. %2</translation>
    </message>
    <message>
        <source>%1 lists other repositories, which are not searched from here. Open its folder, or name that with --repo.</source>
        <translation>%1 liste d’autres dépôts, qui ne sont pas examinés d’ici. Ouvrez son dossier, ou nommez-le avec --repo.</translation>
    </message>
    <message>
        <source>After this change, the policy of %1 would no longer hold here. Keep it as the hub, or record a waiver.</source>
        <translation>Après ce changement, la politique de %1 ne s’appliquerait plus ici. Gardez-le comme hub, ou enregistrez une dérogation.</translation>
    </message>
    <message>
        <source>The change would free the repository from its hub&apos;s policy.</source>
        <translation>Le changement soustrairait le dépôt à la politique de son hub.</translation>
    </message>
    <message>
        <source>Add a CI workflow that checks the data every night and shares the results</source>
        <translation>Ajouter un workflow de CI qui vérifie les données chaque nuit et partage les résultats</translation>
    </message>
    <message>
        <source>Nothing is shared. %1</source>
        <translation>Rien n’est partagé. %1</translation>
    </message>
    <message>
        <source>Name a contract&apos;s file, or write --all for every contract.</source>
        <translation>Nommez le fichier d’un contrat, ou écrivez --all pour tous les contrats.</translation>
    </message>
    <message>
        <source>%1 is for one contract. Name its file.</source>
        <translation>%1 vaut pour un seul contrat. Nommez son fichier.</translation>
    </message>
    <message>
        <source>No quarantine was written. %1</source>
        <translation>Aucune quarantaine n’a été écrite. %1</translation>
    </message>
    <message>
        <source>Without FILE, check every contract that has the server; with FILE, also list the checks that passed</source>
        <translation>Sans FILE, vérifier chaque contrat qui a ce serveur ; avec FILE, lister aussi les contrôles réussis</translation>
    </message>
    <message>
        <source>Push the counts to the branch meshwright/results, where everyone sees them</source>
        <translation>Pousser les décomptes vers la branche meshwright/results, où tout le monde les voit</translation>
    </message>
    <message>
        <source>Check only the columns and their types, and read no row</source>
        <translation>Ne vérifier que les colonnes et leurs types, sans lire de ligne</translation>
    </message>
    <message>
        <source>a block is larger than %1 MB</source>
        <translation>un bloc dépasse %1 Mo</translation>
    </message>
    <message>
        <source>Stays the same when the name changes. Letters, digits, - and _ are always allowed.</source>
        <translation>Reste le même quand le nom change. Les lettres, les chiffres, - et _ sont toujours permis.</translation>
    </message>
    <message>
        <source>Not filled in, as they have no default: the variables %1.</source>
        <translation>Non remplacées, faute de valeur par défaut : les variables %1.</translation>
    </message>
    <message>
        <source>“%1” is no address of a table. Write postgres://host:5432/database/schema/table, or the same with trino, databricks, snowflake, redshift or sqlserver; or mysql://host/database/table; or bigquery://project/dataset/table.</source>
        <translation>« %1 » n’est pas l’adresse d’une table. Écrivez postgres://hôte:5432/base/schéma/table, ou de même avec trino, databricks, snowflake, redshift ou sqlserver ; ou mysql://hôte/base/table ; ou bigquery://projet/dataset/table.</translation>
    </message>
    <message>
        <source>Only the columns were read. Import the table&apos;s DDL for its keys.</source>
        <translation>Seules les colonnes ont été lues. Importez le DDL de la table pour ses clés.</translation>
    </message>
    <message>
        <source>Source failed</source>
        <translation>Source en échec</translation>
    </message>
    <message>
        <source>A vector needs its number of dimensions. Add “dimensions” under “logicalTypeOptions”.</source>
        <translation>Un vecteur doit indiquer son nombre de dimensions. Ajoutez « dimensions » sous « logicalTypeOptions ».</translation>
    </message>
    <message>
        <source>Every key is a single value, on one line with its colon.</source>
        <translation>Chaque clé est une valeur simple, sur la même ligne que son deux-points.</translation>
    </message>
    <message>
        <source>A vector says how many dimensions it has.</source>
        <translation>Un vecteur indique son nombre de dimensions.</translation>
    </message>
    <message>
        <source>A variable in a name, type, limit or promise has a default.</source>
        <translation>Une variable dans un nom, un type, une limite ou une promesse a une valeur par défaut.</translation>
    </message>
    <message>
        <source>A variable in a port or a source has a default.</source>
        <translation>Une variable dans un port ou une source a une valeur par défaut.</translation>
    </message>
    <message>
        <source>The standard allows no variable in “%1”. Write the value itself.</source>
        <translation>Le standard n&apos;admet pas de variable dans « %1 ». Écrivez la valeur elle-même.</translation>
    </message>
    <message>
        <source>The variable %1 has no default, so it is not known what this refers to. Give it one, as in ${%1:-value}.</source>
        <translation>La variable %1 n&apos;a pas de valeur par défaut : on ignore donc à quoi ceci renvoie. Donnez-lui-en une, comme dans ${%1:-valeur}.</translation>
    </message>
    <message>
        <source>The variable %1 has no default, so this value cannot be checked or compared. Give it one, as in ${%1:-value}.</source>
        <translation>La variable %1 n&apos;a pas de valeur par défaut : cette valeur ne peut donc être ni vérifiée ni comparée. Donnez-lui-en une, comme dans ${%1:-valeur}.</translation>
    </message>
    <message>
        <source>No ODBC driver with “%1” in its name is installed. Install the vendor&apos;s, or give your login an ODBC data source.</source>
        <translation>Aucun pilote ODBC dont le nom contient « %1 » n’est installé. Installez celui de l’éditeur, ou donnez une source ODBC à votre identifiant.</translation>
    </message>
    <message>
        <source>the server names no schema</source>
        <translation>le serveur ne nomme aucun schéma</translation>
    </message>
    <message>
        <source>In %1, a quote opened in the row on line %2 runs over the rows after it. Close it, or export the file again.</source>
        <translation>Dans %1, un guillemet ouvert à la ligne %2 déborde sur les lignes suivantes. Fermez-le, ou réexportez le fichier.</translation>
    </message>
    <message>
        <source>In %1, the row on line %2 is longer than %3 MB, which is the limit. Export the data as Parquet.</source>
        <translation>Dans %1, la ligne %2 dépasse la limite de %3 Mo. Exportez les données en Parquet.</translation>
    </message>
    <message>
        <source>In %1, a cell in quotes on line %2 holds lines that look like rows. If they are, remove the two quotes around them.</source>
        <translation>Dans %1, une cellule entre guillemets à la ligne %2 contient ce qui ressemble à des lignes de données. Si c’en sont, retirez les deux guillemets.</translation>
    </message>
    <message>
        <source>the first row is not shown, since it may be data</source>
        <translation>la première ligne n’est pas montrée, car ce sont peut-être des données</translation>
    </message>
    <message>
        <source>Delta table at version %1</source>
        <translation>Table Delta en version %1</translation>
    </message>
    <message>
        <source>%1 is packed in a way that cannot be read. Unpack it, or use gzip.</source>
        <translation>%1 est compressé d’une façon illisible ici. Décompressez-le, ou utilisez gzip.</translation>
    </message>
    <message>
        <source>%1 holds no file of the server&apos;s format, only others such as %2. Correct the path or the format.</source>
        <translation>%1 ne contient aucun fichier au format du serveur, seulement d’autres comme %2. Corrigez le chemin ou le format.</translation>
    </message>
    <message>
        <source>the keys are not shown, since they may be data</source>
        <translation>les clés ne sont pas montrées, car ce sont peut-être des données</translation>
    </message>
    <message>
        <source>“%1” lies among the data and cannot be read. Check its permissions, or where it links to.</source>
        <translation>« %1 » se trouve parmi les données et ne peut être lu. Vérifiez ses droits, ou la cible du lien.</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known. Write one such as UTF-8 or ISO-8859-2.</source>
        <translation>L’encodage « %1 » est inconnu. Écrivez-en un comme UTF-8 ou ISO-8859-2.</translation>
    </message>
    <message>
        <source>%1 is not in %2, which the server declares. Correct the encoding, or export the file again.</source>
        <translation>%1 n’est pas en %2, comme le déclare le serveur. Corrigez l’encodage, ou réexportez le fichier.</translation>
    </message>
    <message>
        <source>Its numbers need more than %1 digits, so they cannot be compared exactly. Declare the column as double, or as text.</source>
        <translation>Ses nombres demandent plus de %1 chiffres et ne peuvent être comparés exactement. Déclarez la colonne en double, ou en texte.</translation>
    </message>
    <message>
        <source>“%1” is in no contract of the mesh.</source>
        <translation>« %1 » ne figure dans aucun contrat du maillage.</translation>
    </message>
    <message>
        <source>Has rows</source>
        <translation>A des lignes</translation>
    </message>
    <message>
        <source>There are no rows, so no value was checked.</source>
        <translation>Il n’y a aucune ligne, donc aucune valeur n’a été vérifiée.</translation>
    </message>
    <message>
        <source>If that is in order, say so with a rowCount rule.</source>
        <translation>Si c’est normal, dites-le par une règle rowCount.</translation>
    </message>
    <message>
        <source>Only its values can tell, and no row was read.</source>
        <translation>Seules ses valeurs peuvent le dire, et aucune ligne n’a été lue.</translation>
    </message>
    <message>
        <source>Physical type</source>
        <translation>Type physique</translation>
    </message>
    <message>
        <source>In %1 it is stored as %2.</source>
        <translation>Dans %1, elle est stockée en %2.</translation>
    </message>
    <message>
        <source>An error in the contract may have dropped or changed a check. %1</source>
        <translation>Une erreur du contrat a pu supprimer ou modifier un contrôle. %1</translation>
    </message>
    <message>
        <source>The numbers in “%1”, such as %2, are ambiguous: the point may mark decimals or thousands. Export them without thousands marks, or declare a physical type with three decimals.</source>
        <translation>Les nombres de « %1 », comme %2, sont ambigus : le point peut marquer les décimales ou les milliers. Exportez-les sans séparateur de milliers, ou déclarez un type physique à trois décimales.</translation>
    </message>
    <message>
        <source>The format “%1” has too many optional parts. Write a simpler one.</source>
        <translation>Le format « %1 » a trop de parties facultatives. Écrivez-en un plus simple.</translation>
    </message>
    <message>
        <source>A check of the schema alone reads no rows, so it cannot sort them.</source>
        <translation>Une vérification du seul schéma ne lit aucune ligne et ne peut donc pas les trier.</translation>
    </message>
    <message>
        <source>The contract uses the environment variable %1, which is not set. Set it.</source>
        <translation>Le contrat utilise la variable d’environnement %1, qui n’est pas définie. Définissez-la.</translation>
    </message>
    <message>
        <source>%1 incomplete</source>
        <translation>%1 incomplet(s)</translation>
    </message>
    <message>
        <source>%1 without such a server</source>
        <translation>%1 sans un tel serveur</translation>
    </message>
    <message>
        <source>There is no contract to check.</source>
        <translation>Il n’y a aucun contrat à vérifier.</translation>
    </message>
    <message>
        <source>Contracts: %1.</source>
        <translation>Contrats : %1.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a contract, so its data was not checked. Run lint on it.</source>
        <translation>%1 ne peut être lu comme un contrat, ses données n’ont donc pas été vérifiées. Lancez lint dessus.</translation>
    </message>
    <message>
        <source>not taken for data: %1</source>
        <translation>non pris pour des données : %1</translation>
    </message>
    <message>
        <source>whose SQL has not been tried on a real server</source>
        <translation>dont le SQL n’a été essayé sur aucun serveur réel</translation>
    </message>
    <message>
        <source>There is no AWS profile “%1”. Correct AWS_PROFILE.</source>
        <translation>Il n’y a pas de profil AWS « %1 ». Corrigez AWS_PROFILE.</translation>
    </message>
    <message>
        <source>The credential_process of the AWS profile “%1” gave no key. Run it yourself to see why.</source>
        <translation>Le credential_process du profil AWS « %1 » n’a donné aucune clé. Lancez-le vous-même pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>The AWS profile “%1” needs a sign-in or a role. Put its key into the environment with: aws configure export-credentials --format env</source>
        <translation>Le profil AWS « %1 » demande une connexion ou un rôle. Placez sa clé dans l’environnement avec : aws configure export-credentials --format env</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2. If the store has a private certificate, name its CA file in AWS_CA_BUNDLE.</source>
        <translation>Aucune connexion sécurisée à %1 n’a pu être établie : %2. Si le stockage a un certificat privé, nommez son fichier d’autorité dans AWS_CA_BUNDLE.</translation>
    </message>
    <message>
        <source>There is no bucket “%1” at %2. Correct the server&apos;s location.</source>
        <translation>Il n’y a pas de bucket « %1 » sur %2. Corrigez l’emplacement du serveur.</translation>
    </message>
    <message>
        <source>The bucket “%1” changed while it was read. Run again.</source>
        <translation>Le bucket « %1 » a changé pendant sa lecture. Relancez.</translation>
    </message>
    <message>
        <source>%1 finds this computer&apos;s clock wrong. Set it.</source>
        <translation>%1 juge l’horloge de cet ordinateur fausse. Réglez-la.</translation>
    </message>
    <message>
        <source>The bucket “%1” may not be read without a key (%2). Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.</source>
        <translation>Le bucket « %1 » ne peut être lu sans clé (%2). Définissez AWS_PROFILE, ou AWS_ACCESS_KEY_ID et AWS_SECRET_ACCESS_KEY.</translation>
    </message>
    <message>
        <source>The bucket “%1” refuses your AWS key (%2). Check the key, and its rights to list and to read.</source>
        <translation>Le bucket « %1 » refuse votre clé AWS (%2). Vérifiez la clé, et ses droits de lister et de lire.</translation>
    </message>
    <message>
        <source>The store at %1 could not be read: %2. Check that it can be reached, and run again.</source>
        <translation>Le stockage sur %1 n’a pas pu être lu : %2. Vérifiez qu’il est joignable, et relancez.</translation>
    </message>
    <message>
        <source>%1 does not list its objects as S3 does. Check the endpoint.</source>
        <translation>%1 ne liste pas ses objets comme S3. Vérifiez le point d’accès.</translation>
    </message>
    <message>
        <source>The location holds more than %1 objects, which is the limit. Narrow it.</source>
        <translation>L’emplacement dépasse la limite de %1 objets. Restreignez-le.</translation>
    </message>
    <message>
        <source>“%1” is no endpoint. Write it like https://store.example.com.</source>
        <translation>« %1 » n’est pas un point d’accès. Écrivez-le comme https://store.example.com.</translation>
    </message>
    <message>
        <source>The contract would sign in to “%1” with your AWS key, and your settings do not name that store. Allow that if you trust the contract.</source>
        <translation>Le contrat se connecterait à « %1 » avec votre clé AWS, et vos réglages ne nomment pas ce stockage. Autorisez-le si vous faites confiance au contrat.</translation>
    </message>
    <message numerus="yes">
        <source>Listing the bucket: %n object(s)</source>
        <translation>
            <numerusform>Liste du bucket : %n objet</numerusform>
            <numerusform>Liste du bucket : %n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Data in a bucket is checked on a copy, so there are no statements to print.</source>
        <translation>Les données d’un bucket sont vérifiées sur une copie, il n’y a donc aucune instruction à afficher.</translation>
    </message>
    <message>
        <source>“%1” is no location in a bucket. Write it like s3://bucket/folder/*.parquet.</source>
        <translation>« %1 » n’est pas un emplacement dans un bucket. Écrivez-le comme s3://bucket/dossier/*.parquet.</translation>
    </message>
    <message>
        <source>A copy of the data needs %1 MB, and the disk limit is %2 MB. Raise the limit, or narrow the location.</source>
        <translation>Une copie des données demande %1 Mo, et la limite de disque est de %2 Mo. Relevez la limite, ou restreignez l’emplacement.</translation>
    </message>
    <message>
        <source>A copy of the data needs %1 MB, which %2 does not have. Free some space, or set TMPDIR.</source>
        <translation>Une copie des données demande %1 Mo, que %2 n’a pas. Libérez de l’espace, ou définissez TMPDIR.</translation>
    </message>
    <message>
        <source>Copying the data: %1 of %2 MB</source>
        <translation>Copie des données : %1 sur %2 Mo</translation>
    </message>
    <message>
        <source>; files: %1</source>
        <translation>; fichiers : %1</translation>
    </message>
    <message>
        <source>%1: %2 (%3); no row was read</source>
        <translation>%1 : %2 (%3) ; aucune ligne n’a été lue</translation>
    </message>
    <message>
        <source>This is a trial on files of your choice, and does not become the contract&apos;s status.</source>
        <translation>Ceci est un essai sur des fichiers de votre choix, qui ne devient pas l’état du contrat.</translation>
    </message>
    <message>
        <source>%1 has no such server, and was not checked.</source>
        <translation>%1 n’a pas un tel serveur et n’a pas été vérifié.</translation>
    </message>
    <message>
        <source>%1 has failed its checks</source>
        <translation>%1 a échoué à ses contrôles</translation>
    </message>
    <message>
        <source>Version %1 was checked on %2 at %3.</source>
        <translation>La version %1 a été vérifiée sur %2 le %3.</translation>
    </message>
    <message>
        <source>It has been failing since %1.</source>
        <translation>Les contrôles échouent depuis le %1.</translation>
    </message>
    <message>
        <source>Nothing newer has been shared.</source>
        <translation>Rien de plus récent n’a été partagé.</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>En échec : %1.</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>Contrôles en échec</translation>
    </message>
    <message>
        <source>%1 failed its checks %2: %3.</source>
        <translation>%1 a échoué à ses contrôles %2 : %3.</translation>
    </message>
    <message>
        <source>%1 %2: %3.</source>
        <translation>%1 %2 : %3.</translation>
    </message>
    <message>
        <source>on %1, %2</source>
        <translation>sur %1, %2</translation>
    </message>
    <message>
        <source>This result is shared.</source>
        <translation>Ce résultat est partagé.</translation>
    </message>
    <message>
        <source>Only this computer has this result.</source>
        <translation>Seul cet ordinateur a ce résultat.</translation>
    </message>
    <message>
        <source>It is out of date: too old, or the contract or its data has changed.</source>
        <translation>Il est périmé : trop ancien, ou le contrat ou ses données ont changé.</translation>
    </message>
    <message>
        <source>%1 (rows: %2)</source>
        <translation>%1 (lignes : %2)</translation>
    </message>
    <message>
        <source>The shared results are from a newer Meshwright. Upgrade.</source>
        <translation>Les résultats partagés viennent d’un Meshwright plus récent. Mettez-le à jour.</translation>
    </message>
    <message>
        <source>The shared results are damaged. The next one that is shared replaces them.</source>
        <translation>Les résultats partagés sont endommagés. Le prochain partage les remplacera.</translation>
    </message>
    <message>
        <source>No check measures this.</source>
        <translation>Aucun contrôle ne le mesure.</translation>
    </message>
    <message>
        <source>Not measured in the last 90 days.</source>
        <translation>Non mesuré ces 90 derniers jours.</translation>
    </message>
    <message>
        <source>Met %1 of %2 times in 30 days, and %3 of %4 in 90 days.</source>
        <translation>Tenu %1 fois sur %2 en 30 jours, et %3 sur %4 en 90 jours.</translation>
    </message>
    <message numerus="yes">
        <source>%n time(s) it could not be measured.</source>
        <translation>
            <numerusform>%n fois, il n’a pas pu être mesuré.</numerusform>
            <numerusform>%n fois, il n’a pas pu être mesuré.</numerusform>
        </translation>
    </message>
    <message>
        <source>It had no data to check.</source>
        <translation>Il n’y avait aucune donnée à vérifier.</translation>
    </message>
    <message>
        <source>Only a whole run on one of the contract&apos;s servers is shared.</source>
        <translation>Seule une exécution entière sur un serveur du contrat est partagée.</translation>
    </message>
    <message>
        <source>The run is too old. Run the checks again.</source>
        <translation>L’exécution est trop ancienne. Relancez les contrôles.</translation>
    </message>
    <message>
        <source>The contract has no id. Give it one.</source>
        <translation>Le contrat n’a pas d’identifiant. Donnez-lui-en un.</translation>
    </message>
    <message>
        <source>The contract that was checked is not the one on %1. Publish it or get updates, and run the checks again.</source>
        <translation>Le contrat vérifié n’est pas celui de %1. Publiez-le ou récupérez les mises à jour, puis relancez les contrôles.</translation>
    </message>
    <message numerus="yes">
        <source>Shared the result of %n contract(s).</source>
        <translation>
            <numerusform>Le résultat de %n contrat est partagé.</numerusform>
            <numerusform>Les résultats de %n contrats sont partagés.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result of %1 is not shared. %2</source>
        <translation>Le résultat de %1 n’est pas partagé. %2</translation>
    </message>
    <message>
        <source>Not every check of %1 could run. %2</source>
        <translation>Tous les contrôles de %1 n’ont pas pu s’exécuter. %2</translation>
    </message>
    <message>
        <source>Between brackets, a value with a variable needs quotes. Put it in quotes.</source>
        <translation>Entre crochets ou accolades, une valeur contenant une variable exige des guillemets. Mettez-la entre guillemets.</translation>
    </message>
    <message>
        <source>A question mark that stands alone here is read as the start of a key. Put the value in quotes.</source>
        <translation>Un point d&apos;interrogation isolé est lu ici comme le début d&apos;une clé. Mettez la valeur entre guillemets.</translation>
    </message>
    <message>
        <source>A comma in this list follows no item. Remove it.</source>
        <translation>Une virgule de cette liste ne suit aucun élément. Supprimez-la.</translation>
    </message>
    <message>
        <source>It is not clear where the text below this line ends. Indent all its lines alike, with spaces.</source>
        <translation>La fin du texte sous cette ligne n&apos;est pas claire. Indentez toutes ses lignes de la même façon, avec des espaces.</translation>
    </message>
    <message>
        <source>This entry has no key. Write one before the colon, or remove the entry.</source>
        <translation>Cette entrée n&apos;a pas de clé. Écrivez-en une avant le deux-points, ou supprimez l&apos;entrée.</translation>
    </message>
    <message>
        <source>This key is empty, very long, or not on one line with its colon. Write a short key there; if it is part of a value, put that in quotes.</source>
        <translation>Cette clé est vide, très longue ou séparée de son deux-points par un saut de ligne. Écrivez-y une clé courte ; si elle fait partie d&apos;une valeur, mettez celle-ci entre guillemets.</translation>
    </message>
    <message>
        <source>A list or map is used as a key here, as it is in {{ name }}. If it is text, put it in quotes.</source>
        <translation>Une liste ou un dictionnaire sert ici de clé, comme dans {{ name }}. Si c&apos;est du texte, mettez-le entre guillemets.</translation>
    </message>
    <message>
        <source>Show the results</source>
        <translation>Afficher les résultats</translation>
    </message>
    <message>
        <source>What has failed</source>
        <translation>Ce qui a échoué</translation>
    </message>
    <message>
        <source>The SQL for %1 follows its documents, and has not been run on a real one. Try a contract whose results you know first.</source>
        <translation>Le SQL pour %1 suit sa documentation et n’a été exécuté sur aucun serveur réel. Essayez d’abord un contrat dont vous connaissez les résultats.</translation>
    </message>
    <message>
        <source>A run of some rows or none, or at another time, is not kept.</source>
        <translation>Une exécution sur certaines lignes, sur aucune, ou à une autre heure n’est pas conservée.</translation>
    </message>
    <message>
        <source>Also save the list as this .xlsx file</source>
        <translation>Enregistrer aussi la liste dans ce fichier .xlsx</translation>
    </message>
    <message>
        <source>The name of a workbook ends with .xlsx, and %1 does not.</source>
        <translation>Le nom d’un classeur se termine par .xlsx, ce qui n’est pas le cas de %1.</translation>
    </message>
    <message>
        <source>The workbook changes nothing.</source>
        <translation>Le classeur ne change rien.</translation>
    </message>
    <message>
        <source>Not taken over: %1</source>
        <translation>Non repris : %1</translation>
    </message>
    <message>
        <source>--header-row takes the number of a row, or 0 for none.</source>
        <translation>--header-row attend le numéro d’une ligne, ou 0 pour aucune.</translation>
    </message>
    <message>
        <source>A workbook is no text. Name its file: -o contract.xlsx</source>
        <translation>Un classeur n’est pas du texte. Indiquez son fichier : -o contract.xlsx</translation>
    </message>
    <message>
        <source>Make a contract from a spreadsheet, DDL, a schema, dbt, a data file or a live table</source>
        <translation>Créer un contrat à partir d’un classeur, de DDL, d’un schéma, de dbt, d’un fichier de données ou d’une table</translation>
    </message>
    <message>
        <source>With --update from a workbook: whose text counts where both have changed</source>
        <translation>Avec --update depuis un classeur : quel texte l’emporte là où les deux ont changé</translation>
    </message>
    <message>
        <source>Only this sheet of a workbook</source>
        <translation>Seulement cette feuille d’un classeur</translation>
    </message>
    <message>
        <source>Of a field list: the row of its header, or 0 for none</source>
        <translation>Pour une liste de champs : la ligne de l’en-tête, ou 0 pour aucune</translation>
    </message>
    <message>
        <source>Of a field list: COLUMN=MEANING, such as C=description</source>
        <translation>Pour une liste de champs : COLONNE=SENS, par exemple C=description</translation>
    </message>
    <message>
        <source>Of a field list: keep the other columns as custom properties</source>
        <translation>Pour une liste de champs : garder les autres colonnes comme propriétés libres</translation>
    </message>
    <message>
        <source>The contract has several objects, or none. Write --sheet OBJECT=SHEET.</source>
        <translation>Le contrat a plusieurs objets, ou aucun. Écrivez --sheet OBJET=FEUILLE.</translation>
    </message>
    <message>
        <source>OBJECT=SHEET: the sheet of a workbook that holds the data</source>
        <translation>OBJET=FEUILLE : la feuille du classeur qui contient les données</translation>
    </message>
    <message>
        <source>Correct it, or copy the cells with a header row.</source>
        <translation>Corrigez cela, ou copiez les cellules avec une ligne d’en-tête.</translation>
    </message>
    <message>
        <source>These cells list the fields of several tables. Copy those of one, or import the spreadsheet.</source>
        <translation>Ces cellules listent les champs de plusieurs tables. Copiez ceux d’une seule, ou importez le classeur.</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>« %1 »</translation>
    </message>
    <message>
        <source>%1: “%2” was changed in the workbook, but the contract no longer has it as it was.</source>
        <translation>%1 : « %2 » a été modifié dans le classeur, mais le contrat ne le contient plus tel quel.</translation>
    </message>
    <message>
        <source>%1: “%2” cannot be moved by changing its row. Add a new row, and delete this one.</source>
        <translation>%1 : « %2 » ne peut pas être déplacé en modifiant sa ligne. Ajoutez une nouvelle ligne et supprimez celle-ci.</translation>
    </message>
    <message>
        <source>%1 does not show all of its text, so it cannot be changed in the workbook. Change it in the editor.</source>
        <translation>%1 ne montre pas tout son texte et ne peut donc pas être modifiée dans le classeur. Modifiez-le dans l’éditeur.</translation>
    </message>
    <message>
        <source>%1: the workbook says %2, but meanwhile the contract says %3.</source>
        <translation>%1 : le classeur dit %2, mais entre-temps le contrat dit %3.</translation>
    </message>
    <message>
        <source>%1: %2 becomes %3.</source>
        <translation>%1 : %2 devient %3.</translation>
    </message>
    <message>
        <source>%1: the row for a list&apos;s entries is always called “items”.</source>
        <translation>%1 : la ligne des éléments d’une liste s’appelle toujours « items ».</translation>
    </message>
    <message>
        <source>%1: “%2” is renamed to “%3”.</source>
        <translation>%1 : « %2 » est renommé en « %3 ».</translation>
    </message>
    <message>
        <source>%1: “%2” belongs to something that the contract no longer has.</source>
        <translation>%1 : « %2 » appartient à un élément que le contrat n’a plus.</translation>
    </message>
    <message>
        <source>%1: “%2” is added.</source>
        <translation>%1 : « %2 » est ajouté.</translation>
    </message>
    <message>
        <source>“%1” was deleted in the workbook, but its fields were not. Delete their rows too.</source>
        <translation>« %1 » a été supprimé du classeur, mais pas ses champs. Supprimez aussi leurs lignes.</translation>
    </message>
    <message>
        <source>“%1” was deleted in the workbook, but meanwhile changed in the contract.</source>
        <translation>« %1 » a été supprimé du classeur, mais modifié entre-temps dans le contrat.</translation>
    </message>
    <message>
        <source>“%1” is removed with all that belongs to it, as the workbook no longer has it.</source>
        <translation>« %1 » est retiré avec tout ce qui en dépend, car le classeur ne le contient plus.</translation>
    </message>
    <message>
        <source>The rows stand in another order, from %1 on. The contract keeps its own.</source>
        <translation>À partir de %1, les lignes sont dans un autre ordre. Le contrat garde le sien.</translation>
    </message>
    <message>
        <source>This workbook does not say what it was exported from. So every filled cell that differs from the contract is taken over, even if the contract is newer.</source>
        <translation>Ce classeur n’indique pas d’où il a été exporté. Toute cellule remplie qui diffère du contrat est donc reprise, même si le contrat est plus récent.</translation>
    </message>
    <message>
        <source>%1 makes the contract invalid: %2</source>
        <translation>%1 rend le contrat invalide : %2</translation>
    </message>
    <message>
        <source>The update</source>
        <translation>La mise à jour</translation>
    </message>
    <message>
        <source>With these cells the file would be no contract any more. Put back “Kind” and “apiVersion”.</source>
        <translation>Avec ces cellules, le fichier ne serait plus un contrat. Rétablissez « Kind » et « apiVersion ».</translation>
    </message>
    <message>
        <source>This workbook is of the contract “%1”, not of “%2”. Choose that one, or import it as a new contract.</source>
        <translation>Ce classeur est celui du contrat « %1 », pas de « %2 ». Choisissez celui-là, ou importez-le comme nouveau contrat.</translation>
    </message>
    <message>
        <source>Affects %1 (%2).</source>
        <translation>Touche %1 (%2).</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Classeur Excel</translation>
    </message>
    <message>
        <source>“%1” is nothing that a column can mean. Write COLUMN=MEANING with one of: %2.</source>
        <translation>« %1 » n’est pas un sens possible pour une colonne. Écrivez COLONNE=SENS avec l’un de : %2.</translation>
    </message>
    <message>
        <source>Several sheets list fields of “%1”. They are joined.</source>
        <translation>Plusieurs feuilles listent des champs de « %1 ». Ils sont réunis.</translation>
    </message>
    <message>
        <source>%1 has no sheet “%2”. Choose one of: %3.</source>
        <translation>%1 n’a pas de feuille « %2 ». Choisissez parmi : %3.</translation>
    </message>
    <message>
        <source>There is no column “%1”. Give its letter, or its header together with the header&apos;s row.</source>
        <translation>Il n’y a pas de colonne « %1 ». Indiquez sa lettre, ou son en-tête avec la ligne de l’en-tête.</translation>
    </message>
    <message>
        <source>It is left open.</source>
        <translation>Ce point reste ouvert.</translation>
    </message>
    <message numerus="yes">
        <source>The same holds for %n more cell(s).</source>
        <translation>
            <numerusform>Il en va de même pour %n autre cellule.</numerusform>
            <numerusform>Il en va de même pour %n autres cellules.</numerusform>
        </translation>
    </message>
    <message>
        <source>Sheets that are not read as a field list: %1.</source>
        <translation>Feuilles qui ne sont pas lues comme liste de champs : %1.</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1 « %2 »</translation>
    </message>
    <message>
        <source>%1 is read below row %2: %3.</source>
        <translation>%1 est lu sous la ligne %2 : %3.</translation>
    </message>
    <message>
        <source>Above the header, so taken for a title: %1.</source>
        <translation>Au-dessus de l’en-tête, donc pris pour un titre : %1.</translation>
    </message>
    <message>
        <source>Taken for the name of the table below it: %1.</source>
        <translation>Pris pour le nom de la table qui suit : %1.</translation>
    </message>
    <message>
        <source>Taken for a heading or a remark, and left out: %1.</source>
        <translation>Pris pour un intertitre ou une remarque, et laissé de côté : %1.</translation>
    </message>
    <message>
        <source>Left out, as the row names no field: %1.</source>
        <translation>Laissé de côté, car la ligne ne nomme aucun champ : %1.</translation>
    </message>
    <message>
        <source>Names no field, and so at most the table of the rows below it: %1.</source>
        <translation>Ne nomme aucun champ, donc tout au plus la table des lignes suivantes : %1.</translation>
    </message>
    <message>
        <source>Names a field again, and is joined with its earlier row; where they differ, the later counts: %1.</source>
        <translation>Nomme un champ une seconde fois et rejoint sa première ligne ; en cas d’écart, la dernière l’emporte : %1.</translation>
    </message>
    <message>
        <source>%1: “%2” in the row of “%3” is neither yes nor no.</source>
        <translation>%1 : « %2 », sur la ligne de « %3 », n’est ni oui ni non.</translation>
    </message>
    <message>
        <source>Foreign keys are left out, as the list does not say where they lead: %1.</source>
        <translation>Les clés étrangères sont laissées de côté, car la liste ne dit pas où elles mènent : %1.</translation>
    </message>
    <message>
        <source>No type that is known, so only kept as “Stored as”: %1.</source>
        <translation>Type inconnu, donc gardé seulement comme « Stocké comme » : %1.</translation>
    </message>
    <message>
        <source>Columns that are left out, and can be kept as custom properties: %1.</source>
        <translation>Colonnes laissées de côté, qui peuvent être gardées comme propriétés libres : %1.</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Laisser de côté</translation>
    </message>
    <message>
        <source>Field name</source>
        <translation>Nom du champ</translation>
    </message>
    <message>
        <source>May be empty</source>
        <translation>Peut être vide</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemple</translation>
    </message>
    <message>
        <source>Table name</source>
        <translation>Nom de la table</translation>
    </message>
    <message>
        <source>Table description</source>
        <translation>Description de la table</translation>
    </message>
    <message>
        <source>Some cells hold an error. %1</source>
        <translation>Certaines cellules contiennent une erreur. %1</translation>
    </message>
    <message>
        <source>The owner is taken from the workbook.</source>
        <translation>Le propriétaire est repris du classeur.</translation>
    </message>
    <message>
        <source>This workbook is a whole contract. Import all of it, or use Update from workbook.</source>
        <translation>Ce classeur est un contrat entier. Importez-le en entier, ou utilisez « Mettre à jour depuis un classeur ».</translation>
    </message>
    <message>
        <source>Field list or ODCS workbook</source>
        <translation>Liste de champs ou classeur ODCS</translation>
    </message>
    <message>
        <source>Data file (CSV, JSON, Parquet, Excel)</source>
        <translation>Fichier de données (CSV, JSON, Parquet, Excel)</translation>
    </message>
    <message>
        <source>“%1” is neither yes nor no. Correct it.</source>
        <translation>« %1 » n’est ni oui ni non. Corrigez-le.</translation>
    </message>
    <message>
        <source>“%1” is no whole number. Correct it.</source>
        <translation>« %1 » n’est pas un nombre entier. Corrigez-le.</translation>
    </message>
    <message>
        <source>In “%1” the comma may mark decimals or thousands. Write it like 1234.5.</source>
        <translation>Dans « %1 », la virgule peut marquer les décimales ou les milliers. Écrivez-le comme 1234.5.</translation>
    </message>
    <message>
        <source>%1: A threshold needs an operator from the list, and a value. Fill in both or neither.</source>
        <translation>%1 : un seuil demande un opérateur de la liste et une valeur. Remplissez les deux, ou aucun.</translation>
    </message>
    <message>
        <source>The workbook has no %1, so “%2” is filled in.</source>
        <translation>Le classeur n’a pas de %1 ; « %2 » est donc utilisé.</translation>
    </message>
    <message>
        <source>%1 names a table or column that the workbook lacks, so its row is left out.</source>
        <translation>%1 nomme une table ou une colonne absente du classeur ; sa ligne est laissée de côté.</translation>
    </message>
    <message>
        <source>The workbook says apiVersion “%1”. The contract is written in %2, which fits its cells.</source>
        <translation>Le classeur indique l’apiVersion « %1 ». Le contrat est écrit en %2, qui convient à ses cellules.</translation>
    </message>
    <message>
        <source>The hidden sheet “%1” is damaged. Delete it, or export the contract again.</source>
        <translation>La feuille masquée « %1 » est endommagée. Supprimez-la, ou exportez le contrat à nouveau.</translation>
    </message>
    <message>
        <source>This workbook was exported by a later Meshwright. Upgrade to read it.</source>
        <translation>Ce classeur a été exporté par un Meshwright plus récent. Mettez à jour pour le lire.</translation>
    </message>
    <message>
        <source>Not read, as the standard has no place for it: %1.</source>
        <translation>Non lu, car le standard n’a pas de place pour cela : %1.</translation>
    </message>
    <message>
        <source>Sheets that are no part of the standard&apos;s workbook, and are not read: %1.</source>
        <translation>Feuilles étrangères au classeur du standard, qui ne sont pas lues : %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” does not name its table. Fill in the cell beside “Name”.</source>
        <translation>La feuille « %1 » ne nomme pas sa table. Remplissez la cellule à côté de « Name ».</translation>
    </message>
    <message>
        <source>The sheet “%1” has lost its header row, which starts with “%2”. Put it back.</source>
        <translation>La feuille « %1 » a perdu sa ligne d’en-tête, qui commence par « %2 ». Rétablissez-la.</translation>
    </message>
    <message>
        <source>%1 is empty, although cells that belong to it are filled. Give it a name, or clear them all.</source>
        <translation>%1 est vide, alors que des cellules qui en dépendent sont remplies. Donnez un nom, ou videz-les toutes.</translation>
    </message>
    <message>
        <source>%1 repeats the name “%2”. Rename or delete one of the two.</source>
        <translation>%1 répète le nom « %2 ». Renommez ou supprimez l’un des deux.</translation>
    </message>
    <message>
        <source>One row a column. Change cells, add or delete rows; write a nested field as address.city.</source>
        <translation>Une ligne par colonne. Modifiez des cellules, ajoutez ou supprimez des lignes ; un champ imbriqué s’écrit address.city.</translation>
    </message>
    <message>
        <source>One column a server. Never write a password here.</source>
        <translation>Une colonne par serveur. N’écrivez jamais de mot de passe ici.</translation>
    </message>
    <message>
        <source>Change what you like, and send the file back. Only the cells that you change reach the contract.</source>
        <translation>Modifiez ce que vous voulez, puis renvoyez le fichier. Seules les cellules modifiées passent dans le contrat.</translation>
    </message>
    <message>
        <source>Change cells, add rows or delete them.</source>
        <translation>Modifiez des cellules, ajoutez ou supprimez des lignes.</translation>
    </message>
    <message>
        <source>The cells as they were exported, by which your changes are found. Leave this sheet as it is.</source>
        <translation>Les cellules telles qu’exportées, qui servent à trouver vos modifications. Laissez cette feuille telle quelle.</translation>
    </message>
    <message>
        <source>A sheet for each table, and sheets for rules, promises, servers and people.</source>
        <translation>Une feuille par table, et des feuilles pour les règles, les engagements, les serveurs et les personnes.</translation>
    </message>
    <message>
        <source>Not in the workbook, and kept when the contract is updated from it: %1.</source>
        <translation>Absent du classeur, et conservé quand le contrat est mis à jour depuis celui-ci : %1.</translation>
    </message>
    <message>
        <source>A text of “%1” is longer than a cell, and is cut.</source>
        <translation>Un texte de « %1 » dépasse la taille d’une cellule et est tronqué.</translation>
    </message>
    <message>
        <source>dated ahead</source>
        <translation>daté du futur</translation>
    </message>
    <message>
        <source>In %1, the lines above the header on line %2 look like rows, and were not checked. Move the header to the top.</source>
        <translation>Dans %1, les lignes au-dessus de l’en-tête (ligne %2) ressemblent à des données et n’ont pas été vérifiées. Placez l’en-tête en haut.</translation>
    </message>
    <message>
        <source>%1 is not well-formed JSON on line %2. It may be cut short: export it again.</source>
        <translation>%1 n’est pas du JSON bien formé à la ligne %2. Il est peut-être tronqué : exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>A record of the JSON has the same key twice, and readers differ in which value they take. Export it again.</source>
        <translation>Un enregistrement du JSON a deux fois la même clé, et les lecteurs ne retiennent pas la même valeur. Exportez-le à nouveau.</translation>
    </message>
    <message>
        <source>The Parquet data is damaged (%1). Copy or export it again.</source>
        <translation>Les données Parquet sont endommagées (%1). Copiez-les ou exportez-les à nouveau.</translation>
    </message>
    <message>
        <source>“%1” is read to the microsecond</source>
        <translation>« %1 » est lu à la microseconde</translation>
    </message>
    <message>
        <source>“%1” is a decimal of more than 38 digits, which cannot be read exactly. Export it with fewer, or as text.</source>
        <translation>« %1 » est un décimal de plus de 38 chiffres, qui ne peut pas être lu exactement. Exportez-le avec moins de chiffres, ou comme texte.</translation>
    </message>
    <message>
        <source>%1 stores “%2” as %3 and another file as floating point, so its long numbers cannot be compared. Export all files with one type.</source>
        <translation>%1 stocke « %2 » comme %3 et un autre fichier en virgule flottante ; ses longs nombres ne sont donc pas comparables. Exportez tous les fichiers avec un seul type.</translation>
    </message>
    <message>
        <source>%1 is a zip archive or a packed workbook. Unpack it.</source>
        <translation>%1 est une archive zip ou un classeur compressé. Décompressez-le.</translation>
    </message>
    <message>
        <source>%1 has several sheets: %2. Choose one, or name it in the table&apos;s custom property “sheet”.</source>
        <translation>%1 a plusieurs feuilles : %2. Choisissez-en une, ou nommez-la dans la propriété libre « sheet » de la table.</translation>
    </message>
    <message>
        <source>The sheet “%1” of %2 is empty. Choose another.</source>
        <translation>La feuille « %1 » de %2 est vide. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>%1 is a formula without a stored result. Open the workbook in Excel or LibreOffice, and save it.</source>
        <translation>%1 est une formule sans résultat enregistré. Ouvrez le classeur dans Excel ou LibreOffice, puis enregistrez-le.</translation>
    </message>
    <message>
        <source>The first is %1 in %2.</source>
        <translation>La première est %1 en %2.</translation>
    </message>
    <message>
        <source>Cells without a header above them were not checked. The first is %1.</source>
        <translation>Les cellules sans en-tête n’ont pas été vérifiées. La première est %1.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>feuille « %1 »</translation>
    </message>
    <message>
        <source>header in row %1</source>
        <translation>en-tête à la ligne %1</translation>
    </message>
    <message>
        <source>hidden rows, which count too: %1</source>
        <translation>lignes masquées, qui comptent aussi : %1</translation>
    </message>
    <message>
        <source>column %1 shows leading zeros that are not stored</source>
        <translation>la colonne %1 affiche des zéros initiaux qui ne sont pas stockés</translation>
    </message>
    <message>
        <source>merged cells, of which only the first holds the value, such as %1</source>
        <translation>cellules fusionnées dont seule la première contient la valeur, comme %1</translation>
    </message>
    <message>
        <source>The engine stopped at a value of the data (%1). Its words are not shown, since the table holds personal data. Make the rule tolerate such values, for instance with TRY_CAST.</source>
        <translation>Le moteur s’est arrêté sur une valeur des données (%1). Son message n’est pas affiché, car la table contient des données personnelles. Rendez la règle tolérante à ces valeurs, par exemple avec TRY_CAST.</translation>
    </message>
    <message>
        <source>Cells hold values</source>
        <translation>Les cellules contiennent des valeurs</translation>
    </message>
    <message>
        <source>no cell with an error</source>
        <translation>aucune cellule en erreur</translation>
    </message>
    <message>
        <source>Cells with an error: %1.</source>
        <translation>Cellules en erreur : %1.</translation>
    </message>
    <message>
        <source>See %1.</source>
        <translation>Voir %1.</translation>
    </message>
    <message>
        <source>Errors in the contract</source>
        <translation>Erreurs dans le contrat</translation>
    </message>
    <message>
        <source>%1 cannot be made a folder. Choose another.</source>
        <translation>Impossible de créer le dossier %1. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The rule could not be run. The engine&apos;s words are not shown, since the rule holds a variable. Try it with a value in its place.</source>
        <translation>La règle n’a pas pu être exécutée. Le message du moteur n’est pas affiché, car la règle contient une variable. Essayez avec une valeur à sa place.</translation>
    </message>
    <message>
        <source>What was searched</source>
        <translation>Ce qui a été parcouru</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Heure (UTC)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Lignes en échec</translation>
    </message>
    <message>
        <source>Only a trial, or only a part was checked.</source>
        <translation>Simple essai, ou seule une partie a été vérifiée.</translation>
    </message>
    <message>
        <source>%1 is an archive without a sheet of cells. Choose a workbook, or unpack it first.</source>
        <translation>%1 est une archive sans feuille de cellules. Choisissez un classeur, ou décompressez-la d’abord.</translation>
    </message>
    <message>
        <source>%1 holds the error %2. Correct it.</source>
        <translation>%1 contient l’erreur %2. Corrigez-la.</translation>
    </message>
    <message>
        <source>%1 reaches beyond %L2 rows or %L3 columns, which is the limit. Split it, or clear what lies out there.</source>
        <translation>%1 dépasse la limite de %L2 lignes ou %L3 colonnes. Scindez-la, ou effacez ce qui se trouve au-delà.</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>La liste</translation>
    </message>
    <message>
        <source>%1 is an OpenDocument file. Open it in LibreOffice and save it as .xlsx.</source>
        <translation>%1 est un fichier OpenDocument. Ouvrez-le dans LibreOffice et enregistrez-le en .xlsx.</translation>
    </message>
    <message>
        <source>%1 is a binary workbook (.xlsb). Open it in Excel and save it as .xlsx.</source>
        <translation>%1 est un classeur binaire (.xlsb). Ouvrez-le dans Excel et enregistrez-le en .xlsx.</translation>
    </message>
    <message>
        <source>%1 is encrypted. Open it, and save a copy as .xlsx without a password.</source>
        <translation>%1 est chiffré. Ouvrez-le et enregistrez une copie en .xlsx sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is in the old Excel format (.xls), or encrypted. Open it, and save it as .xlsx without a password.</source>
        <translation>%1 est dans l’ancien format Excel (.xls), ou chiffré. Ouvrez-le et enregistrez-le en .xlsx sans mot de passe.</translation>
    </message>
    <message>
        <source>%1 is not an Excel workbook, whatever its name. Open it, and save it as .xlsx.</source>
        <translation>%1 n’est pas un classeur Excel, malgré son nom. Ouvrez-le et enregistrez-le en .xlsx.</translation>
    </message>
    <message>
        <source>%1 would unpack to %2 MB, far more than a workbook of its size does. If you trust it, save its table as CSV.</source>
        <translation>%1 occuperait %2 Mo une fois décompressé, bien plus qu’un classeur de cette taille. Si vous lui faites confiance, enregistrez sa table en CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be written. Free some space, or set TMPDIR.</source>
        <translation>Le classeur n’a pas pu être écrit. Libérez de l’espace, ou définissez TMPDIR.</translation>
    </message>
    <message>
        <source>This is more than a sheet can hold. Save it as CSV.</source>
        <translation>C’est plus qu’une feuille ne peut contenir. Enregistrez-le en CSV.</translation>
    </message>
    <message>
        <source>Save the list</source>
        <translation>Enregistrer la liste</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Classeur Excel (*.xlsx)</translation>
    </message>
    <message>
        <source>Import a spreadsheet…</source>
        <translation>Importer un classeur…</translation>
    </message>
    <message>
        <source>Export as a workbook…</source>
        <translation>Exporter comme classeur…</translation>
    </message>
    <message>
        <source>Update from workbook…</source>
        <translation>Mettre à jour depuis un classeur…</translation>
    </message>
    <message>
        <source>Show the sheet and choose…</source>
        <translation>Afficher la feuille et choisir…</translation>
    </message>
    <message>
        <source>Choose a spreadsheet, a data file, a table in a database, or a schema: SQL, Avro, JSON, Protobuf, OpenAPI or dbt.</source>
        <translation>Choisissez un classeur, un fichier de données, une table d’une base, ou un schéma : SQL, Avro, JSON, Protobuf, OpenAPI ou dbt.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Classeur</translation>
    </message>
    <message>
        <source>Spreadsheets (*.xlsx *.xlsm *.csv *.tsv *.txt);;All files (*)</source>
        <translation>Classeurs (*.xlsx *.xlsm *.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the spreadsheet</source>
        <translation>Lecture du classeur</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>It holds</source>
        <translation>Contenu</translation>
    </message>
    <message>
        <source>A list of fields</source>
        <translation>Une liste de champs</translation>
    </message>
    <message>
        <source>The data itself</source>
        <translation>Les données elles-mêmes</translation>
    </message>
    <message>
        <source>Keep the other columns</source>
        <translation>Garder les autres colonnes</translation>
    </message>
    <message>
        <source>Makes a custom property of each column that is left out</source>
        <translation>Fait de chaque colonne laissée de côté une propriété libre</translation>
    </message>
    <message numerus="yes">
        <source>%n edit(s).</source>
        <translation>
            <numerusform>%n modification.</numerusform>
            <numerusform>%n modifications.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) of the workbook cannot be taken over.</source>
        <translation>
            <numerusform>%n modification du classeur ne peut pas être reprise.</numerusform>
            <numerusform>%n modifications du classeur ne peuvent pas être reprises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>Mettre à jour depuis %1</translation>
    </message>
    <message>
        <source>In a conflict</source>
        <translation>En cas de conflit</translation>
    </message>
    <message>
        <source>Keep what the contract says</source>
        <translation>Garder ce que dit le contrat</translation>
    </message>
    <message>
        <source>Take what the workbook says</source>
        <translation>Prendre ce que dit le classeur</translation>
    </message>
    <message>
        <source>This workbook is no exported contract. For a list of fields, use Update from source.</source>
        <translation>Ce classeur n’est pas un contrat exporté. Pour une liste de champs, utilisez « Mettre à jour depuis la source ».</translation>
    </message>
    <message>
        <source>Update from workbook</source>
        <translation>Mettre à jour depuis un classeur</translation>
    </message>
    <message>
        <source>%1 exists and was left as it is. Choose another name, or replace it with --force.</source>
        <translation>%1 existe et reste inchangé. Choisissez un autre nom, ou remplacez-le avec --force.</translation>
    </message>
    <message>
        <source>--for, --key-table and --exempt belong to export masking.</source>
        <translation>--for, --key-table et --exempt vont avec export masking.</translation>
    </message>
    <message>
        <source>Only this table, model, schema or subject</source>
        <translation>Seulement cette table, ce modèle, ce schéma ou ce sujet</translation>
    </message>
    <message>
        <source>A file, a registry&apos;s address, or postgres://host:port/database/schema/table</source>
        <translation>Un fichier, l&apos;adresse d&apos;un registre, ou postgres://host:port/database/schema/table</translation>
    </message>
    <message>
        <source>One of: %1, masking, html</source>
        <translation>Parmi : %1, masking, html</translation>
    </message>
    <message>
        <source>For masking: only the fields that the product with this id subscribes to</source>
        <translation>Pour masking : seulement les champs auxquels le produit de cet id est abonné</translation>
    </message>
    <message>
        <source>For masking: the table with the secret of the hashes; by default masking_key</source>
        <translation>Pour masking : la table contenant le secret des hachages ; par défaut masking_key</translation>
    </message>
    <message>
        <source>For column masks: the group that still sees the values</source>
        <translation>Pour les masques de colonnes : le groupe qui voit encore les valeurs</translation>
    </message>
    <message>
        <source>Replace a workbook, or a file that is another contract</source>
        <translation>Remplacer un classeur, ou un fichier qui est un autre contrat</translation>
    </message>
    <message>
        <source>Megabytes for the copy of data in a bucket or topic; by default 10240</source>
        <translation>Mégaoctets pour la copie des données d&apos;un bucket ou d&apos;un topic ; par défaut 10240</translation>
    </message>
    <message>
        <source>Of a Kafka topic: read this many of its last messages; by default 10000</source>
        <translation>Pour un topic Kafka : lire ce nombre de ses derniers messages ; par défaut 10000</translation>
    </message>
    <message>
        <source>Of a Kafka topic: read the messages of this span of time, such as 2h</source>
        <translation>Pour un topic Kafka : lire les messages de cette durée, comme 2h</translation>
    </message>
    <message>
        <source>%1 %2 is signed, in %3.</source>
        <translation>%1 %2 est signé, dans %3.</translation>
    </message>
    <message>
        <source>You have named no allowed signers. Add --signers FILE.</source>
        <translation>Vous n&apos;avez indiqué aucun signataire autorisé. Ajoutez --signers FICHIER.</translation>
    </message>
    <message>
        <source>Write a signed archive of a published version</source>
        <translation>Écrire une archive signée d&apos;une version publiée</translation>
    </message>
    <message>
        <source>A contract&apos;s id, with @VERSION for another than its newest</source>
        <translation>L&apos;id d&apos;un contrat, avec @VERSION pour une autre que la plus récente</translation>
    </message>
    <message>
        <source>The file to write, or its folder</source>
        <translation>Le fichier à écrire, ou son dossier</translation>
    </message>
    <message>
        <source>The SSH key to sign with; by default the one that Git&apos;s settings name, or that in ~/.ssh</source>
        <translation>La clé SSH pour signer ; par défaut celle des réglages de Git, ou celle de ~/.ssh</translation>
    </message>
    <message>
        <source>Say who has signed a bundle, and whether it is whole</source>
        <translation>Dire qui a signé un paquet, et s&apos;il est intact</translation>
    </message>
    <message>
        <source>The bundle</source>
        <translation>Le paquet</translation>
    </message>
    <message>
        <source>Your file of allowed signers; by default Git&apos;s gpg.ssh.allowedSignersFile</source>
        <translation>Votre fichier de signataires autorisés ; par défaut gpg.ssh.allowedSignersFile de Git</translation>
    </message>
    <message>
        <source>Once it is verified, unpack it into this new folder</source>
        <translation>Une fois vérifié, le décompresser dans ce nouveau dossier</translation>
    </message>
    <message>
        <source>The registry is empty.</source>
        <translation>Le registre est vide.</translation>
    </message>
    <message>
        <source>The registry has all of it already. There is nothing to do.</source>
        <translation>Le registre a déjà tout. Il n&apos;y a rien à faire.</translation>
    </message>
    <message>
        <source>This was a dry run. Nothing was changed.</source>
        <translation>C&apos;était un essai. Rien n&apos;a été modifié.</translation>
    </message>
    <message>
        <source>Name the contract&apos;s file: meshwright registry %1 FILE --url URL</source>
        <translation>Indiquez le fichier du contrat : meshwright registry %1 FICHIER --url URL</translation>
    </message>
    <message>
        <source>%1: reads %2; members now: %3; %4</source>
        <translation>%1 : lit %2 ; membres actuels : %3 ; %4</translation>
    </message>
    <message>
        <source>no subscription</source>
        <translation>pas d&apos;abonnement</translation>
    </message>
    <message>
        <source>subscribed as %1</source>
        <translation>abonné en tant que %1</translation>
    </message>
    <message>
        <source>No consumer group that your login may see reads it.</source>
        <translation>Aucun groupe de consommateurs visible avec votre identifiant ne le lit.</translation>
    </message>
    <message>
        <source>No group “%1” was found to read it. Check the name.</source>
        <translation>Aucun groupe «&#xa0;%1&#xa0;» ne le lit. Vérifiez le nom.</translation>
    </message>
    <message>
        <source>The subscription is in %1.</source>
        <translation>L&apos;abonnement est dans %1.</translation>
    </message>
    <message>
        <source>Hold a contract against a schema registry, push it there, or list the subjects</source>
        <translation>Comparer un contrat à un registre de schémas, l&apos;y envoyer, ou lister les sujets</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Que faire</translation>
    </message>
    <message>
        <source>The address of a Confluent-compatible registry, or of Apicurio 3</source>
        <translation>L&apos;adresse d&apos;un registre compatible Confluent, ou d&apos;Apicurio 3</translation>
    </message>
    <message>
        <source>With push: show what it would do, and change nothing</source>
        <translation>Avec push : montrer ce qui serait fait, sans rien modifier</translation>
    </message>
    <message>
        <source>List the consumer groups that read a contract&apos;s Kafka topics</source>
        <translation>Lister les groupes de consommateurs qui lisent les topics Kafka d&apos;un contrat</translation>
    </message>
    <message>
        <source>A Kafka server of the contract; by default its first</source>
        <translation>Un serveur Kafka du contrat ; par défaut le premier</translation>
    </message>
    <message>
        <source>Write a subscription for this group</source>
        <translation>Écrire un abonnement pour ce groupe</translation>
    </message>
    <message>
        <source>The domain of the products that are made for them</source>
        <translation>Le domaine des produits créés pour eux</translation>
    </message>
    <message>
        <source>Were there already, and have taken what the pasted cells say: %1.</source>
        <translation>Existaient déjà, et ont pris ce que disent les cellules collées : %1.</translation>
    </message>
    <message>
        <source>Columns that are left out: %1. To keep them, import the spreadsheet.</source>
        <translation>Colonnes laissées de côté : %1. Pour les garder, importez la feuille de calcul.</translation>
    </message>
    <message>
        <source>These are several values; one that has a comma needs quotes.</source>
        <translation>Ce sont plusieurs valeurs ; une valeur contenant une virgule demande des guillemets.</translation>
    </message>
    <message>
        <source>The sheet “%1” is gone. The contract keeps what it held.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» a disparu. Le contrat garde ce qu&apos;elle contenait.</translation>
    </message>
    <message>
        <source>%1 now has a warning: %2</source>
        <translation>%1 a maintenant un avertissement : %2</translation>
    </message>
    <message>
        <source>the status, which becomes draft</source>
        <translation>le statut, qui devient draft</translation>
    </message>
    <message>
        <source>the promise of %1</source>
        <translation>la promesse de %1</translation>
    </message>
    <message>
        <source>Only ODCS 3 contracts can be written for a catalog. Convert this one first.</source>
        <translation>Seuls les contrats ODCS 3 peuvent être écrits pour un catalogue. Convertissez d&apos;abord celui-ci.</translation>
    </message>
    <message>
        <source>ODCS for a catalog</source>
        <translation>ODCS pour un catalogue</translation>
    </message>
    <message>
        <source>“%1” is no format that can be exported. Choose one of: %2, masking, html.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un format d&apos;export. Choisissez parmi : %2, masking, html.</translation>
    </message>
    <message>
        <source>A number has no leading zeros, so they are dropped. If it is a code, make its type Text: %1.</source>
        <translation>Un nombre n&apos;a pas de zéros en tête, ils sont donc retirés. Si c&apos;est un code, donnez-lui le type Texte : %1.</translation>
    </message>
    <message>
        <source>These lengths are kept as custom properties, since only a text takes one, and a decimal two, as in 9,2: %1.</source>
        <translation>Ces longueurs sont gardées comme propriétés libres, car seul un texte en prend une, et un décimal deux, comme 9,2 : %1.</translation>
    </message>
    <message>
        <source>These are no clear lists of values, and are kept as custom properties: %1.</source>
        <translation>Ce ne sont pas des listes de valeurs claires ; elles sont gardées comme propriétés libres : %1.</translation>
    </message>
    <message>
        <source>No list of fields was found in %1: no header says “Field name”, “Column” or the like, or no row follows it. Say which column holds the names (above the column, or with --column A=name), or import the file as data.</source>
        <translation>Aucune liste de champs dans %1 : aucun en-tête ne dit «&#xa0;Nom du champ&#xa0;», «&#xa0;Colonne&#xa0;» ou similaire, ou aucune ligne ne le suit. Indiquez la colonne des noms (au-dessus de la colonne, ou avec --column A=name), ou importez le fichier comme données.</translation>
    </message>
    <message>
        <source>Another table seems to stand beside the one that is read. Put it below, or on a sheet of its own: %1.</source>
        <translation>Une autre table semble se trouver à côté de celle qui est lue. Placez-la dessous, ou sur sa propre feuille : %1.</translation>
    </message>
    <message>
        <source>Struck out, and so left out: %1.</source>
        <translation>Barré, et donc laissé de côté : %1.</translation>
    </message>
    <message>
        <source>Taken for another header, by which the rows below it are read: %1.</source>
        <translation>Pris pour un autre en-tête, selon lequel les lignes suivantes sont lues : %1.</translation>
    </message>
    <message>
        <source>Hidden, and read all the same: %1.</source>
        <translation>Masqué, et lu quand même : %1.</translation>
    </message>
    <message>
        <source>Taken for a field, although it has no type. If it is a heading or a total, remove it: %1.</source>
        <translation>Pris pour un champ, bien que sans type. Si c&apos;est un titre ou un total, retirez-le : %1.</translation>
    </message>
    <message>
        <source>Struck out, and read all the same: %1.</source>
        <translation>Barré, et lu quand même : %1.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Il contient : %1.</translation>
    </message>
    <message>
        <source>The schema of %1 describes no record.</source>
        <translation>Le schéma de %1 ne décrit aucun enregistrement.</translation>
    </message>
    <message>
        <source>Of the schema&apos;s records, only %1 is taken. It also has: %2.</source>
        <translation>Des enregistrements du schéma, seul %1 est pris. Il contient aussi : %2.</translation>
    </message>
    <message>
        <source>Name the subject to import.</source>
        <translation>Indiquez le sujet à importer.</translation>
    </message>
    <message>
        <source>The registry has no version of “%1”.</source>
        <translation>Le registre n&apos;a aucune version de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Two of these subjects hold a record “%1”. Import them one by one.</source>
        <translation>Deux de ces sujets contiennent un enregistrement «&#xa0;%1&#xa0;». Importez-les un par un.</translation>
    </message>
    <message>
        <source>Read: version %1 of %2.</source>
        <translation>Lu : version %1 de %2.</translation>
    </message>
    <message>
        <source>Not imported: the compatibility mode, which is %1.</source>
        <translation>Non importé : le mode de compatibilité, qui est %1.</translation>
    </message>
    <message>
        <source>Schema registry</source>
        <translation>Registre de schémas</translation>
    </message>
    <message>
        <source>“%1” has no approved subscription to this contract. These have: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a pas d&apos;abonnement approuvé à ce contrat. Ceux-ci en ont un : %2.</translation>
    </message>
    <message>
        <source>The subscription of %1 names no fields, so it gets them all.</source>
        <translation>L&apos;abonnement de %1 ne nomme aucun champ, il les reçoit donc tous.</translation>
    </message>
    <message>
        <source>%1 subscribes to “%2”, which is not one field of the contract. Correct the subscription.</source>
        <translation>%1 est abonné à «&#xa0;%2&#xa0;», qui n&apos;est pas un champ précis du contrat. Corrigez l&apos;abonnement.</translation>
    </message>
    <message>
        <source>Shown, although their names suggest personal data. Classify them: %1.</source>
        <translation>Visibles, bien que leurs noms suggèrent des données personnelles. Classez-les : %1.</translation>
    </message>
    <message>
        <source>Marked as anonymised, so the classes of their sources do not count: %1.</source>
        <translation>Marquées comme anonymisées, les classes de leurs sources ne comptent donc pas : %1.</translation>
    </message>
    <message>
        <source>%1 data, such as %2, may reach the columns that do not say where they come from. Give them their sources, or classify them.</source>
        <translation>Des données %1, comme %2, peuvent atteindre les colonnes qui n&apos;indiquent pas leur origine. Donnez-leur leurs sources, ou classez-les.</translation>
    </message>
    <message>
        <source>No masks are made while the settings have a mistake. %1, line %2: %3</source>
        <translation>Aucun masque n&apos;est créé tant que les réglages contiennent une erreur. %1, ligne %2 : %3</translation>
    </message>
    <message>
        <source>%1 is hidden wholly, since a milder mask cannot be made for its type in %2.</source>
        <translation>%1 est entièrement masqué, faute d&apos;un masque plus doux pour son type dans %2.</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, depuis %2</translation>
    </message>
    <message>
        <source>not subscribed to</source>
        <translation>hors abonnement</translation>
    </message>
    <message>
        <source>No column of %1 is left, so it has no view.</source>
        <translation>Il ne reste aucune colonne de %1, qui n&apos;a donc pas de vue.</translation>
    </message>
    <message>
        <source>Put one random secret of at least %1 characters into %2, and let only the owner of the masks read it. Until then, hashes are NULL.</source>
        <translation>Placez un secret aléatoire d&apos;au moins %1 caractères dans %2, lisible par le seul propriétaire des masques. D&apos;ici là, les hachages valent NULL.</translation>
    </message>
    <message>
        <source>Nothing is masked: no column has a class that is hidden.</source>
        <translation>Rien n&apos;est masqué : aucune colonne n&apos;a de classe à masquer.</translation>
    </message>
    <message>
        <source>A column mask holds for every reader. For one subscriber, make a view with the dialect spark.</source>
        <translation>Un masque de colonne vaut pour tous les lecteurs. Pour un seul abonné, créez une vue avec le dialecte spark.</translation>
    </message>
    <message>
        <source>Only column masks can exempt a group. With views, let that group read the table.</source>
        <translation>Seuls les masques de colonnes peuvent exempter un groupe. Avec des vues, laissez ce groupe lire la table.</translation>
    </message>
    <message>
        <source>In “%1” a comma may be part of a number. Write numbers like 1234.5, and put a space after each comma between them.</source>
        <translation>Dans «&#xa0;%1&#xa0;», une virgule peut faire partie d&apos;un nombre. Écrivez les nombres comme 1234.5, avec une espace après chaque virgule qui les sépare.</translation>
    </message>
    <message>
        <source>Striking out changes nothing. Clear the cell or delete the row: %1.</source>
        <translation>Barrer ne change rien. Videz la cellule ou supprimez la ligne : %1.</translation>
    </message>
    <message>
        <source>The sheet “%1” no longer has the columns %2. The contract keeps what they held.</source>
        <translation>La feuille «&#xa0;%1&#xa0;» n&apos;a plus les colonnes %2. Le contrat garde ce qu&apos;elles contenaient.</translation>
    </message>
    <message>
        <source>%1: this heading is not known, so the cells below it were not read. If it was “%2”, put that back.</source>
        <translation>%1 : cet en-tête est inconnu, les cellules dessous n&apos;ont donc pas été lues. S&apos;il était «&#xa0;%2&#xa0;», rétablissez-le.</translation>
    </message>
    <message>
        <source>The name of the tab “%1” changes nothing. A table is renamed in the cell beside “Name”.</source>
        <translation>Le nom de l&apos;onglet «&#xa0;%1&#xa0;» ne change rien. Une table se renomme dans la cellule à côté de «&#xa0;Name&#xa0;».</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Partly hidden</source>
        <translation>Masqué en partie</translation>
    </message>
    <message>
        <source>Keyed hash</source>
        <translation>Hachage à clé</translation>
    </message>
    <message>
        <source>Hidden (NULL)</source>
        <translation>Masqué (NULL)</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retiré</translation>
    </message>
    <message>
        <source>“%1” is no mask. Use %2.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas un masque. Utilisez %2.</translation>
    </message>
    <message>
        <source>Rows above the header were not checked, and %1 looks like data.</source>
        <translation>Les lignes au-dessus de l&apos;en-tête n&apos;ont pas été contrôlées, et %1 ressemble à des données.</translation>
    </message>
    <message>
        <source>It refers to a topic of which only a part was read. Read more.</source>
        <translation>Cela renvoie à un topic dont seule une partie a été lue. Lisez-en davantage.</translation>
    </message>
    <message>
        <source>Only a part of the topic was read, so its totals are not known. Read more.</source>
        <translation>Seule une partie du topic a été lue, ses totaux sont donc inconnus. Lisez-en davantage.</translation>
    </message>
    <message>
        <source>The oldest messages of the topic were not read.</source>
        <translation>Les messages les plus anciens du topic n&apos;ont pas été lus.</translation>
    </message>
    <message>
        <source>No message was read, so the topic is not fresh.</source>
        <translation>Aucun message n&apos;a été lu, le topic n&apos;est donc pas à jour.</translation>
    </message>
    <message>
        <source>Messages can be decoded</source>
        <translation>Les messages sont décodables</translation>
    </message>
    <message>
        <source>no message that cannot be decoded</source>
        <translation>aucun message indécodable</translation>
    </message>
    <message>
        <source>Messages have a value</source>
        <translation>Les messages ont une valeur</translation>
    </message>
    <message>
        <source>no tombstone</source>
        <translation>aucun tombstone</translation>
    </message>
    <message>
        <source>Tombstones, which are no rows: %1. If consumers are to expect them, give the table the custom property “tombstones: true”.</source>
        <translation>Tombstones, qui ne sont pas des lignes : %1. Si les consommateurs doivent s&apos;y attendre, donnez à la table la propriété libre «&#xa0;tombstones: true&#xa0;».</translation>
    </message>
    <message>
        <source>Every partition is read</source>
        <translation>Chaque partition est lue</translation>
    </message>
    <message>
        <source>These partitions could not be read to their end: %1. Check that their brokers are up, and reachable under the names that they advertise.</source>
        <translation>Ces partitions n&apos;ont pas pu être lues jusqu&apos;au bout : %1. Vérifiez que leurs brokers tournent, et sont joignables sous les noms qu&apos;ils annoncent.</translation>
    </message>
    <message>
        <source>It gives no reason.</source>
        <translation>Il ne donne pas de raison.</translation>
    </message>
    <message>
        <source>The registry&apos;s address holds a login. Take it out, and give it as MESHWRIGHT_REGISTRY_HOST, _USER and _PASSWORD, or under Login in the window.</source>
        <translation>L&apos;adresse du registre contient un identifiant. Retirez-le, et donnez-le dans MESHWRIGHT_REGISTRY_HOST, _USER et _PASSWORD, ou sous Identifiant dans la fenêtre.</translation>
    </message>
    <message>
        <source>That is no address of a registry. Write one like https://registry.example.com:8081.</source>
        <translation>Ce n&apos;est pas une adresse de registre. Écrivez-en une comme https://registry.example.com:8081.</translation>
    </message>
    <message>
        <source>This is the API of Apicurio 2. Use its Confluent-compatible one, /apis/ccompat/v7.</source>
        <translation>C&apos;est l&apos;API d&apos;Apicurio 2. Utilisez celle qui est compatible Confluent, /apis/ccompat/v7.</translation>
    </message>
    <message>
        <source>Your login for %1 is sent only over TLS. Start the address with https://.</source>
        <translation>Votre identifiant pour %1 n&apos;est envoyé que par TLS. Commencez l&apos;adresse par https://.</translation>
    </message>
    <message>
        <source>The registry&apos;s answer is larger than 64 MB. Check the address.</source>
        <translation>La réponse du registre dépasse 64 Mo. Vérifiez l&apos;adresse.</translation>
    </message>
    <message>
        <source>TLS with the registry at %1 failed (%2). For a private certificate, give its CA file with your login.</source>
        <translation>TLS avec le registre %1 a échoué (%2). Pour un certificat privé, donnez son fichier CA avec votre identifiant.</translation>
    </message>
    <message>
        <source>The registry at %1 cannot be reached (%2). Check the address and your network.</source>
        <translation>Le registre %1 est injoignable (%2). Vérifiez l&apos;adresse et votre réseau.</translation>
    </message>
    <message>
        <source>The registry at %1 wants a login. Give one under Login in the window, or set MESHWRIGHT_REGISTRY_HOST to %1, with _USER and _PASSWORD, or _TOKEN.</source>
        <translation>Le registre %1 demande un identifiant. Donnez-en un sous Identifiant dans la fenêtre, ou réglez MESHWRIGHT_REGISTRY_HOST sur %1, avec _USER et _PASSWORD, ou _TOKEN.</translation>
    </message>
    <message>
        <source>The registry at %1 has refused this login (%2). Check it and its rights. %3</source>
        <translation>Le registre %1 a refusé cet identifiant (%2). Vérifiez-le, ainsi que ses droits. %3</translation>
    </message>
    <message>
        <source>%1 points to another address, which is not followed. Give the registry&apos;s own.</source>
        <translation>%1 renvoie vers une autre adresse, qui n&apos;est pas suivie. Donnez celle du registre lui-même.</translation>
    </message>
    <message>
        <source>The registry at %1 keeps failing (%2). Try again later. %3</source>
        <translation>Le registre %1 échoue à répétition (%2). Réessayez plus tard. %3</translation>
    </message>
    <message>
        <source>The registry at %1 has refused (%2). %3</source>
        <translation>Le registre %1 a refusé (%2). %3</translation>
    </message>
    <message>
        <source>%1 does not answer as a Confluent-compatible registry or Apicurio 3 does. Check the address.</source>
        <translation>%1 ne répond pas comme un registre compatible Confluent ou Apicurio 3. Vérifiez l&apos;adresse.</translation>
    </message>
    <message>
        <source>The registry holds it as %1. Only Avro, Protobuf and JSON Schema can be read.</source>
        <translation>Le registre le garde en %1. Seuls Avro, Protobuf et JSON Schema sont lisibles.</translation>
    </message>
    <message>
        <source>The schema refers to more than %1 others, which is too many.</source>
        <translation>Le schéma renvoie à plus de %1 autres, ce qui est trop.</translation>
    </message>
    <message>
        <source>The schema refers to “%1”, which cannot be had. %2</source>
        <translation>Le schéma renvoie à «&#xa0;%1&#xa0;», qui est introuvable. %2</translation>
    </message>
    <message>
        <source>partition %1: %2</source>
        <translation>partition %1 : %2</translation>
    </message>
    <message>
        <source>not all read</source>
        <translation>pas entièrement lue</translation>
    </message>
    <message>
        <source>The saslMechanism “%1” cannot be used with a password. Write PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512, or log in with a token.</source>
        <translation>Le saslMechanism «&#xa0;%1&#xa0;» ne s&apos;utilise pas avec un mot de passe. Écrivez PLAIN, SCRAM-SHA-256 ou SCRAM-SHA-512, ou connectez-vous avec un jeton.</translation>
    </message>
    <message>
        <source>The contract has no server of type kafka. Add one.</source>
        <translation>Le contrat n&apos;a pas de serveur de type kafka. Ajoutez-en un.</translation>
    </message>
    <message>
        <source>The contract has no Kafka server “%1”. Check the name.</source>
        <translation>Le contrat n&apos;a pas de serveur Kafka «&#xa0;%1&#xa0;». Vérifiez le nom.</translation>
    </message>
    <message>
        <source>The host of the server “%1” is no list of brokers. Write host:port, with commas between several.</source>
        <translation>L&apos;hôte du serveur «&#xa0;%1&#xa0;» n&apos;est pas une liste de brokers. Écrivez host:port, avec des virgules s&apos;il y en a plusieurs.</translation>
    </message>
    <message>
        <source>%1 has no topic “%2”. Name it in the table&apos;s custom property “topic”.</source>
        <translation>%1 n&apos;a pas de topic «&#xa0;%2&#xa0;». Nommez-le dans la propriété libre «&#xa0;topic&#xa0;» de la table.</translation>
    </message>
    <message>
        <source>Your login may not read the topic “%1” (%2). Ask for the right to describe and read it.</source>
        <translation>Votre identifiant ne peut pas lire le topic «&#xa0;%1&#xa0;» (%2). Demandez les droits describe et read.</translation>
    </message>
    <message>
        <source>TLS with %1 failed (%2). For a private certificate, give its CA file with your login.</source>
        <translation>TLS avec %1 a échoué (%2). Pour un certificat privé, donnez son fichier CA avec votre identifiant.</translation>
    </message>
    <message>
        <source>%1 has refused the login (%2). Check it, and the server&apos;s saslMechanism.</source>
        <translation>%1 a refusé l&apos;identifiant (%2). Vérifiez-le, ainsi que le saslMechanism du serveur.</translation>
    </message>
    <message>
        <source>The topic “%1” at %2 cannot be read (%3). Check the host, and whether it needs TLS or a login.</source>
        <translation>Le topic «&#xa0;%1&#xa0;» sur %2 est illisible (%3). Vérifiez l&apos;hôte, et s&apos;il demande TLS ou un identifiant.</translation>
    </message>
    <message>
        <source>Reads the topic as the consumer group %1.</source>
        <translation>Lit le topic en tant que groupe de consommateurs %1.</translation>
    </message>
    <message>
        <source>The contract has no schema, and so names no topic. Add an object.</source>
        <translation>Le contrat n&apos;a pas de schéma, et ne nomme donc aucun topic. Ajoutez un objet.</translation>
    </message>
    <message>
        <source>The list may lack groups. %1</source>
        <translation>Des groupes peuvent manquer à la liste. %1</translation>
    </message>
    <message>
        <source>The group %1 is the product %2, which cannot be edited here. Ask its owner to subscribe.</source>
        <translation>Le groupe %1 est le produit %2, qui n&apos;est pas modifiable ici. Demandez à son responsable de s&apos;abonner.</translation>
    </message>
    <message>
        <source>offset %2 of partition %1</source>
        <translation>offset %2 de la partition %1</translation>
    </message>
    <message>
        <source>schema %1</source>
        <translation>schéma %1</translation>
    </message>
    <message>
        <source>are in a registry&apos;s wire format, and no JSON; check the server&apos;s format</source>
        <translation>sont au format d&apos;un registre, et pas du JSON ; vérifiez le format du serveur</translation>
    </message>
    <message>
        <source>are no JSON object; check the server&apos;s format</source>
        <translation>ne sont pas un objet JSON ; vérifiez le format du serveur</translation>
    </message>
    <message>
        <source>are not in the registry&apos;s wire format</source>
        <translation>ne sont pas au format du registre</translation>
    </message>
    <message>
        <source>name a schema that the registry does not have, such as %1</source>
        <translation>nomment un schéma absent du registre, comme %1</translation>
    </message>
    <message>
        <source>name a schema that is no %1, such as %2</source>
        <translation>nomment un schéma qui n&apos;est pas du %1, comme %2</translation>
    </message>
    <message>
        <source>have a schema that cannot be read (%1)</source>
        <translation>ont un schéma illisible (%1)</translation>
    </message>
    <message>
        <source>hold a time beyond the year 9999, as a count in the wrong unit does</source>
        <translation>contiennent une date au-delà de l&apos;an 9999, comme avec une mauvaise unité</translation>
    </message>
    <message>
        <source>are no %1 of their schema</source>
        <translation>ne sont pas du %1 conforme à leur schéma</translation>
    </message>
    <message>
        <source>Messages that %1: %2. The first is at %3.</source>
        <translation>Messages qui %1 : %2. Le premier est à l&apos;%3.</translation>
    </message>
    <message>
        <source>the schema file</source>
        <translation>le fichier de schéma</translation>
    </message>
    <message>
        <source>“%1” has no value in %2</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;a pas de valeur dans %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1 of them with fields that it lacks</source>
        <translation>dont %1 avec des champs qu&apos;il n&apos;a pas</translation>
    </message>
    <message>
        <source>all messages: %1</source>
        <translation>tous les messages : %1</translation>
    </message>
    <message>
        <source>the last messages: %1</source>
        <translation>les derniers messages : %1</translation>
    </message>
    <message>
        <source>not all of the last %1, which hold more</source>
        <translation>pas tous ceux de la période de %1, qui en contient plus</translation>
    </message>
    <message>
        <source>those of the last %1</source>
        <translation>ceux de la période de %1</translation>
    </message>
    <message>
        <source>tombstones: %1</source>
        <translation>tombstones : %1</translation>
    </message>
    <message>
        <source>A topic cannot be checked by a script of SQL. Schedule meshwright test instead.</source>
        <translation>Un topic ne se contrôle pas par un script SQL. Planifiez plutôt meshwright test.</translation>
    </message>
    <message>
        <source>These messages need more than the disk limit of %1 MB. Read fewer, or raise the limit.</source>
        <translation>Ces messages dépassent la limite de disque de %1 Mo. Lisez-en moins, ou relevez la limite.</translation>
    </message>
    <message>
        <source>The schema file %1 is not there. Correct its path.</source>
        <translation>Le fichier de schéma %1 est absent. Corrigez son chemin.</translation>
    </message>
    <message>
        <source>Messages in the format “%1” cannot be read. Only json, avro and protobuf can.</source>
        <translation>Les messages au format «&#xa0;%1&#xa0;» sont illisibles. Seuls json, avro et protobuf sont lus.</translation>
    </message>
    <message>
        <source>%1 can be read only with the schema that it was written with. Give the server “%2” the custom property schemaRegistryUrl, or schemaFile for plain messages.</source>
        <translation>%1 ne se lit qu&apos;avec le schéma qui a servi à l&apos;écrire. Donnez au serveur «&#xa0;%2&#xa0;» la propriété libre schemaRegistryUrl, ou schemaFile pour des messages bruts.</translation>
    </message>
    <message>
        <source>%1 is no whole zip archive: it is cut off, contradicts itself, or is something else. Ask for the bundle again.</source>
        <translation>%1 n&apos;est pas une archive zip complète : elle est tronquée, incohérente, ou c&apos;est autre chose. Redemandez le paquet.</translation>
    </message>
    <message>
        <source>%1 holds more than 10,000 files or 256 MB, which no bundle does.</source>
        <translation>%1 contient plus de 10 000 fichiers ou 256 Mo, ce qu&apos;aucun paquet ne fait.</translation>
    </message>
    <message>
        <source>This version holds what looks like a password, token or key (%1, line %2), so it is not passed on. Publish one without it.</source>
        <translation>Cette version contient ce qui ressemble à un mot de passe, un jeton ou une clé (%1, ligne %2), et n&apos;est donc pas transmise. Publiez-en une sans cela.</translation>
    </message>
    <message>
        <source>No tag has this version, so the bundle names only its commit.</source>
        <translation>Aucun tag ne porte cette version, le paquet ne nomme donc que son commit.</translation>
    </message>
    <message>
        <source>There is no %1 for “%2”. %3</source>
        <translation>Il n&apos;y a pas de %1 pour «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>The verdict on this version is no pass, and the bundle says so.</source>
        <translation>Le verdict sur cette version n&apos;est pas favorable, et le paquet le dit.</translation>
    </message>
    <message>
        <source>No quality result has been shared for this version, so the bundle has none.</source>
        <translation>Aucun résultat de qualité n&apos;a été partagé pour cette version, le paquet n&apos;en contient donc pas.</translation>
    </message>
    <message>
        <source>You have no SSH key to sign with. Make one with ssh-keygen -t ed25519, or name yours with git config meshwright.signingKey FILE.</source>
        <translation>Vous n&apos;avez pas de clé SSH pour signer. Créez-en une avec ssh-keygen -t ed25519, ou indiquez la vôtre avec git config meshwright.signingKey FICHIER.</translation>
    </message>
    <message>
        <source>The key %1 could not sign. Check the file and its passphrase, or choose another key.</source>
        <translation>La clé %1 n&apos;a pas pu signer. Vérifiez le fichier et sa phrase secrète, ou choisissez une autre clé.</translation>
    </message>
    <message>
        <source>Nothing is published yet: the server has no branch %1, or it was never fetched.</source>
        <translation>Rien n&apos;est encore publié : le serveur n&apos;a pas de branche %1, ou elle n&apos;a jamais été récupérée.</translation>
    </message>
    <message>
        <source>The settings of that commit leave %1 out, so it was no contract then.</source>
        <translation>Les réglages de ce commit excluent %1, qui n&apos;était donc pas un contrat à l&apos;époque.</translation>
    </message>
    <message>
        <source>%1 is not published as it is here: %2 has another text. Publish your change, or get updates.</source>
        <translation>%1 n&apos;est pas publié tel qu&apos;il est ici : %2 a un autre texte. Publiez votre modification, ou mettez à jour.</translation>
    </message>
    <message>
        <source>%1 is not in force: its status is “%2”.</source>
        <translation>%1 n&apos;est pas en vigueur : son statut est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The verdict on version %1 is no pass. %2</source>
        <translation>Le verdict sur la version %1 n&apos;est pas favorable. %2</translation>
    </message>
    <message>
        <source>The registry has %1, and the contract says %2.</source>
        <translation>Le registre a %1, et le contrat dit %2.</translation>
    </message>
    <message>
        <source>The registered schema refers to something that was not followed, so not all of it could be compared.</source>
        <translation>Le schéma enregistré renvoie à un élément qui n&apos;a pas été suivi ; tout n&apos;a donc pas pu être comparé.</translation>
    </message>
    <message>
        <source>The record is called %1 there, and %2 here.</source>
        <translation>L&apos;enregistrement s&apos;appelle %1 là-bas, et %2 ici.</translation>
    </message>
    <message>
        <source>The registry refuses the schema for %1, so no version is registered.</source>
        <translation>Le registre refuse le schéma pour %1, aucune version n&apos;est donc enregistrée.</translation>
    </message>
    <message>
        <source>The registry has no schema for it.</source>
        <translation>Le registre n&apos;a pas de schéma pour cela.</translation>
    </message>
    <message>
        <source>The schema matches version %1, the latest.</source>
        <translation>Le schéma correspond à la version %1, la plus récente.</translation>
    </message>
    <message>
        <source>The schema differs from version %1, the latest. From there to the contract:</source>
        <translation>Le schéma diffère de la version %1, la plus récente. De celle-ci au contrat :</translation>
    </message>
    <message>
        <source>The compatibility mode is %1, as in the contract.</source>
        <translation>Le mode de compatibilité est %1, comme dans le contrat.</translation>
    </message>
    <message>
        <source>The compatibility mode is %1, and the contract asks for %2.</source>
        <translation>Le mode de compatibilité est %1, et le contrat demande %2.</translation>
    </message>
    <message>
        <source>In the mode %1, the registry would accept the contract&apos;s schema as the next version.</source>
        <translation>En mode %1, le registre accepterait le schéma du contrat comme prochaine version.</translation>
    </message>
    <message>
        <source>In the mode %1, the registry would refuse the contract&apos;s schema:</source>
        <translation>En mode %1, le registre refuserait le schéma du contrat :</translation>
    </message>
    <message>
        <source>Give %1 the compatibility mode %2 as its own; now it only inherits it.</source>
        <translation>Donner à %1 le mode de compatibilité %2 en propre ; il ne fait pour l&apos;instant qu&apos;en hériter.</translation>
    </message>
    <message>
        <source>Set the compatibility mode of %1 to %2; now %3 holds.</source>
        <translation>Régler le mode de compatibilité de %1 sur %2 ; c&apos;est actuellement %3.</translation>
    </message>
    <message>
        <source>Register the %1 schema of “%2” as the next version of %3.</source>
        <translation>Enregistrer le schéma %1 de «&#xa0;%2&#xa0;» comme prochaine version de %3.</translation>
    </message>
    <message>
        <source>Two tables have the subject %1. Give each its own custom property “subject”.</source>
        <translation>Deux tables ont le sujet %1. Donnez à chacune sa propriété libre «&#xa0;subject&#xa0;».</translation>
    </message>
    <message>
        <source>The compatibility mode of %1 is now %2.</source>
        <translation>Le mode de compatibilité de %1 est maintenant %2.</translation>
    </message>
    <message>
        <source>Registered as version %1 of %2.</source>
        <translation>Enregistré comme version %1 de %2.</translation>
    </message>
    <message>
        <source>Pushing again takes only the steps that are left.</source>
        <translation>Un nouvel envoi ne fait que les étapes restantes.</translation>
    </message>
    <message>
        <source>%1 lists no signer. Write one a line: an address, and then their SSH public key.</source>
        <translation>%1 ne liste aucun signataire. Écrivez-en un par ligne : une adresse, puis sa clé publique SSH.</translation>
    </message>
    <message>
        <source>Its statement is of another kind, or from a newer Meshwright. Upgrade.</source>
        <translation>Sa déclaration est d&apos;un autre type, ou vient d&apos;un Meshwright plus récent. Mettez-le à jour.</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>%1 on the server “%2”, at %3 UTC: %4</source>
        <translation>%1 sur le serveur «&#xa0;%2&#xa0;», le %3 UTC : %4</translation>
    </message>
    <message>
        <source>The bundle is not signed: it has no %1.</source>
        <translation>Le paquet n&apos;est pas signé : il n&apos;a pas de %1.</translation>
    </message>
    <message>
        <source>The signature does not fit %1. One of the two was changed.</source>
        <translation>La signature ne correspond pas à %1. L&apos;un des deux a été modifié.</translation>
    </message>
    <message>
        <source>It is signed with the key %1, which is not among your allowed signers, or not allowed for this. Ask the owner for their public key, by another way than the bundle came.</source>
        <translation>Il est signé avec la clé %1, qui ne figure pas parmi vos signataires autorisés, ou n&apos;est pas autorisée pour cela. Demandez sa clé publique au responsable, par une autre voie que celle du paquet.</translation>
    </message>
    <message>
        <source>%1 was changed.</source>
        <translation>%1 a été modifié.</translation>
    </message>
    <message>
        <source>%1 was added.</source>
        <translation>%1 a été ajouté.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 manque.</translation>
    </message>
    <message>
        <source>%1 is a link, or leads out of its folder. Do not unpack this archive.</source>
        <translation>%1 est un lien, ou sort de son dossier. Ne décompressez pas cette archive.</translation>
    </message>
    <message>
        <source>Verified: %1 has signed %2 %3.</source>
        <translation>Vérifié : %1 a signé %2 %3.</translation>
    </message>
    <message>
        <source>Not verified. Do not rely on anything in this bundle.</source>
        <translation>Non vérifié. Ne vous fiez à rien dans ce paquet.</translation>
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
        <translation>Verdict</translation>
    </message>
    <message>
        <source>%1; approvals and waivers: %2</source>
        <translation>%1 ; approbations et dérogations : %2</translation>
    </message>
    <message>
        <source>No result was shared for this version.</source>
        <translation>Aucun résultat n&apos;a été partagé pour cette version.</translation>
    </message>
    <message>
        <source>A bundle that is not verified is not unpacked.</source>
        <translation>Un paquet non vérifié n&apos;est pas décompressé.</translation>
    </message>
    <message>
        <source>%1 is not empty. Name a new folder.</source>
        <translation>%1 n&apos;est pas vide. Indiquez un nouveau dossier.</translation>
    </message>
    <message>
        <source>Offsets</source>
        <translation>Offsets</translation>
    </message>
    <message>
        <source>%1 has a comment, which is not taken over: “%2”</source>
        <translation>%1 a un commentaire, qui n&apos;est pas repris : «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>A percentage counts as the fraction that is stored, such as %1 in %2.</source>
        <translation>Un pourcentage compte comme la fraction stockée, par exemple %1 dans %2.</translation>
    </message>
    <message>
        <source>Your own file of allowed signers, or the owner&apos;s public key</source>
        <translation>Votre fichier de signataires autorisés, ou la clé publique du responsable</translation>
    </message>
    <message>
        <source>Allowed signers</source>
        <translation>Signataires autorisés</translation>
    </message>
    <message>
        <source>The contract&apos;s text</source>
        <translation>Le texte du contrat</translation>
    </message>
    <message>
        <source>Unpack…</source>
        <translation>Décompresser…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
    <message>
        <source>The folder to unpack it in</source>
        <translation>Le dossier où le décompresser</translation>
    </message>
    <message>
        <source>No folder was chosen.</source>
        <translation>Aucun dossier n&apos;a été choisi.</translation>
    </message>
    <message>
        <source>What the bundle says</source>
        <translation>Ce que dit le paquet</translation>
    </message>
    <message>
        <source>%1 %2, as published on %3.</source>
        <translation>%1 %2, tel que publié le %3.</translation>
    </message>
    <message>
        <source>Sign a release</source>
        <translation>Signer une version</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>Clé SSH</translation>
    </message>
    <message>
        <source>Yours; or the path of another</source>
        <translation>La vôtre ; ou le chemin d&apos;une autre</translation>
    </message>
    <message>
        <source>Sign and save</source>
        <translation>Signer et enregistrer</translation>
    </message>
    <message>
        <source>Open a signed release</source>
        <translation>Ouvrir une version signée</translation>
    </message>
    <message>
        <source>Bundles (*.zip);;All files (*)</source>
        <translation>Paquets (*.zip);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Check or push to a schema registry…</source>
        <translation>Comparer ou envoyer à un registre de schémas…</translation>
    </message>
    <message>
        <source>Import from a schema registry…</source>
        <translation>Importer depuis un registre de schémas…</translation>
    </message>
    <message>
        <source>Kafka consumer groups…</source>
        <translation>Groupes de consommateurs Kafka…</translation>
    </message>
    <message>
        <source>Masking…</source>
        <translation>Masquage…</translation>
    </message>
    <message>
        <source>Sign a release…</source>
        <translation>Signer une version…</translation>
    </message>
    <message>
        <source>Kafka consumer groups</source>
        <translation>Groupes de consommateurs Kafka</translation>
    </message>
    <message>
        <source>List the groups</source>
        <translation>Lister les groupes</translation>
    </message>
    <message>
        <source>Connection…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>No contract here has a server of type kafka. Add one under Servers.</source>
        <translation>Aucun contrat ici n&apos;a de serveur de type kafka. Ajoutez-en un sous Serveurs.</translation>
    </message>
    <message>
        <source>A group that reads a topic is a consumer, declared or not. With a subscription, a breaking change needs its consent.</source>
        <translation>Un groupe qui lit un topic est un consommateur, déclaré ou non. Avec un abonnement, une modification cassante demande son accord.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Topics</translation>
    </message>
    <message>
        <source>Members now</source>
        <translation>Membres actuels</translation>
    </message>
    <message>
        <source>The domain that answers for the ticked groups</source>
        <translation>Le domaine qui répond pour les groupes cochés</translation>
    </message>
    <message>
        <source>Add the subscriptions</source>
        <translation>Ajouter les abonnements</translation>
    </message>
    <message>
        <source>Groups: %1. Without a subscription: %2.</source>
        <translation>Groupes : %1. Sans abonnement : %2.</translation>
    </message>
    <message>
        <source>Allow and run</source>
        <translation>Autoriser et lancer</translation>
    </message>
    <message>
        <source>What a reader gets</source>
        <translation>Ce qu&apos;obtient un lecteur</translation>
    </message>
    <message>
        <source>%1 (masked)</source>
        <translation>%1 (masqué)</translation>
    </message>
    <message>
        <source>Masked rows</source>
        <translation>Lignes masquées</translation>
    </message>
    <message>
        <source>Mask for the class %1</source>
        <translation>Masque pour la classe %1</translation>
    </message>
    <message>
        <source>The first rows of the local data, through the view for DuckDB. The hashes use a key made for this preview.</source>
        <translation>Les premières lignes des données locales, à travers la vue pour DuckDB. Les hachages utilisent une clé créée pour cet aperçu.</translation>
    </message>
    <message>
        <source>There are no rows to show. %1</source>
        <translation>Il n&apos;y a aucune ligne à montrer. %1</translation>
    </message>
    <message numerus="yes">
        <source>Masked or removed: %n field(s).</source>
        <translation>
            <numerusform>Masqué ou retiré : %n champ.</numerusform>
            <numerusform>Masqués ou retirés : %n champs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>Masquage</translation>
    </message>
    <message>
        <source>Rows of</source>
        <translation>Lignes de</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Tout le monde</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>Registre</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Login…</source>
        <translation>Identifiant…</translation>
    </message>
    <message>
        <source>Enter the address of a Confluent-compatible registry or of Apicurio 3, and connect.</source>
        <translation>Saisissez l&apos;adresse d&apos;un registre compatible Confluent ou d&apos;Apicurio 3, puis connectez-vous.</translation>
    </message>
    <message>
        <source>The registry matches the contract.</source>
        <translation>Le registre correspond au contrat.</translation>
    </message>
    <message>
        <source>The registry does not match the contract.</source>
        <translation>Le registre ne correspond pas au contrat.</translation>
    </message>
    <message>
        <source>“%1” is the subject %2.</source>
        <translation>«&#xa0;%1&#xa0;» est le sujet %2.</translation>
    </message>
    <message>
        <source>It cannot be pushed. %1</source>
        <translation>Il ne peut pas être envoyé. %1</translation>
    </message>
    <message>
        <source>Push will do this: %1</source>
        <translation>L&apos;envoi fera ceci : %1</translation>
    </message>
    <message>
        <source>Search the subjects</source>
        <translation>Chercher un sujet</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Sujets</translation>
    </message>
    <message>
        <source>Pushing to the registry</source>
        <translation>Envoi au registre</translation>
    </message>
    <message>
        <source>Push</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Import from a schema registry</source>
        <translation>Importer depuis un registre de schémas</translation>
    </message>
    <message>
        <source>Subjects: %1. Choose one.</source>
        <translation>Sujets : %1. Choisissez-en un.</translation>
    </message>
    <message>
        <source>Connect and read the subject</source>
        <translation>Se connecter et lire le sujet</translation>
    </message>
    <message>
        <source>The subject</source>
        <translation>Le sujet</translation>
    </message>
    <message>
        <source>My certificate</source>
        <translation>Mon certificat</translation>
    </message>
    <message>
        <source>Optional: a PEM file with certificate and key</source>
        <translation>Facultatif : un fichier PEM avec certificat et clé</translation>
    </message>
    <message>
        <source>Login for the registry…</source>
        <translation>Identifiant pour le registre…</translation>
    </message>
    <message>
        <source>Connected. Subjects: %1.</source>
        <translation>Connecté. Sujets : %1.</translation>
    </message>
    <message>
        <source>messages</source>
        <translation>messages</translation>
    </message>
    <message>
        <source>10,000 messages; in a span of time, 1,000,000</source>
        <translation>10 000 messages ; sur une durée, 1 000 000</translation>
    </message>
    <message>
        <source>Any time; or a span such as 2h</source>
        <translation>Sans limite ; ou une durée comme 2h</translation>
    </message>
    <message>
        <source>Of a topic, read the last</source>
        <translation>D&apos;un topic, lire les derniers</translation>
    </message>
    <message>
        <source>and only those within</source>
        <translation>et seulement ceux depuis</translation>
    </message>
    <message>
        <source>Disk limit for a bucket or topic</source>
        <translation>Limite de disque pour un bucket ou topic</translation>
    </message>
    <message>
        <source>“%1” is no span of time. Write a number and a unit, such as 2h.</source>
        <translation>«&#xa0;%1&#xa0;» n&apos;est pas une durée. Écrivez un nombre et une unité, comme 2h.</translation>
    </message>
    <message>
        <source>This shallow clone does not show how the version was published. Fetch the history with git fetch --unshallow (in GitHub Actions, fetch-depth: 0).</source>
        <translation>Ce clone superficiel ne montre pas comment la version a été publiée. Récupérez l&apos;historique avec git fetch --unshallow (dans GitHub Actions, fetch-depth: 0).</translation>
    </message>
    <message>
        <source>Where CI gets Meshwright: OWNER/NAME or address of its source, or of a .tar.gz</source>
        <translation>D&apos;où la CI obtient Meshwright : PROPRIÉTAIRE/NOM ou adresse de ses sources, ou d&apos;un .tar.gz</translation>
    </message>
    <message>
        <source>The tag or commit of that source, or the SHA-256 of that package</source>
        <translation>L&apos;étiquette ou le commit de ces sources, ou le SHA-256 de ce paquet</translation>
    </message>
    <message>
        <source>This branch has never had the contracts, so there is nothing to check.</source>
        <translation>Cette branche n&apos;a jamais contenu les contrats ; il n&apos;y a donc rien à vérifier.</translation>
    </message>
    <message>
        <source>In CI, keep one comment with the verdict on the pull request up to date</source>
        <translation>Dans la CI, tenir à jour un commentaire avec le verdict sur la pull request</translation>
    </message>
    <message>
        <source>Azure Repos reads no CODEOWNERS. Add required reviewers for the domains&apos; folders to the base branch&apos;s policies.</source>
        <translation>Azure Repos ne lit pas de CODEOWNERS. Ajoutez aux stratégies de la branche de base des relecteurs obligatoires pour les dossiers des domaines.</translation>
    </message>
    <message>
        <source>%1 reads only %2. Move the rules of %3 there, if they are meant to hold.</source>
        <translation>%1 ne lit que %2. Déplacez-y les règles de %3 si elles doivent s&apos;appliquer.</translation>
    </message>
    <message>
        <source>Files such as %1 now have other owners than before. A line of yours in %2 keeps its say if you move it below Meshwright&apos;s block.</source>
        <translation>Des fichiers tels que %1 ont désormais d&apos;autres propriétaires. Une de vos lignes dans %2 reste valable si vous la placez sous le bloc de Meshwright.</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8, and was left as it is. Save it as UTF-8, and try again.</source>
        <translation>%1 n&apos;est pas en UTF-8 et a été laissé tel quel. Enregistrez-le en UTF-8 et réessayez.</translation>
    </message>
    <message>
        <source>Meshwright&apos;s block in %1 has no end, so the file was left as it is. Put the line “%2” after the block.</source>
        <translation>Le bloc de Meshwright dans %1 n&apos;a pas de fin ; le fichier a donc été laissé tel quel. Ajoutez la ligne « %2 » après le bloc.</translation>
    </message>
    <message>
        <source>The report is too long for a comment, and ends here. The job has all of it.</source>
        <translation>Le rapport est trop long pour un commentaire et s&apos;arrête ici. La tâche le contient en entier.</translation>
    </message>
    <message>
        <source>Contracts in %1</source>
        <translation>Contrats dans %1</translation>
    </message>
    <message>
        <source>This job runs for no pull request, so there is no comment.</source>
        <translation>Cette tâche ne concerne aucune pull request ; il n&apos;y a donc pas de commentaire.</translation>
    </message>
    <message>
        <source>Commented on the pull request.</source>
        <translation>La pull request a été commentée.</translation>
    </message>
    <message>
        <source>The comment on the pull request is up to date.</source>
        <translation>Le commentaire de la pull request est à jour.</translation>
    </message>
    <message>
        <source>The comment is not up to date, which leaves the verdict as it is. %1</source>
        <translation>Le commentaire n&apos;est pas à jour, ce qui ne change rien au verdict. %1</translation>
    </message>
    <message>
        <source>%1 points to another address than the one that CI names, and the token is not sent there. Have the server&apos;s public address corrected.</source>
        <translation>%1 renvoie à une autre adresse que celle qu&apos;indique la CI, et le jeton n&apos;y est pas envoyé. Faites corriger l&apos;adresse publique du serveur.</translation>
    </message>
    <message>
        <source>The token has reached %1&apos;s rate limit. Run the job again later.</source>
        <translation>Le jeton a atteint la limite de requêtes de %1. Relancez la tâche plus tard.</translation>
    </message>
    <message>
        <source>%1 did not answer with a list. Check whether a proxy stands in front of it.</source>
        <translation>%1 n&apos;a pas répondu par une liste. Vérifiez si un proxy se trouve devant.</translation>
    </message>
    <message>
        <source>The list of comments has more than %1 pages. Open a new pull request.</source>
        <translation>La liste des commentaires compte plus de %1 pages. Ouvrez une nouvelle pull request.</translation>
    </message>
    <message>
        <source>%1 does not accept the token (%2). Set MESHWRIGHT_COMMENT_TOKEN to a valid one.</source>
        <translation>%1 n&apos;accepte pas le jeton (%2). Mettez-en un valide dans MESHWRIGHT_COMMENT_TOKEN.</translation>
    </message>
    <message>
        <source>The token may not comment on this pull request (%1). That is usual for one from a fork; otherwise give the token the right to write comments.</source>
        <translation>Le jeton n&apos;a pas le droit de commenter cette pull request (%1). C&apos;est habituel si elle vient d&apos;un fork ; sinon, donnez au jeton le droit d&apos;écrire des commentaires.</translation>
    </message>
    <message>
        <source>The call to %1 failed (%2). Run the job again later.</source>
        <translation>L&apos;appel à %1 a échoué (%2). Relancez la tâche plus tard.</translation>
    </message>
    <message>
        <source>A comment can be written only from a job of GitHub Actions, GitLab CI or Gitea Actions.</source>
        <translation>Un commentaire ne peut être écrit que depuis une tâche de GitHub Actions, GitLab CI ou Gitea Actions.</translation>
    </message>
    <message>
        <source>The variable %1 is missing, or is not what CI sets. Pass it on to the job unchanged.</source>
        <translation>La variable %1 manque ou n&apos;est pas celle que définit la CI. Transmettez-la telle quelle à la tâche.</translation>
    </message>
    <message>
        <source>The job has no token for it. Set MESHWRIGHT_COMMENT_TOKEN to one that may comment.</source>
        <translation>La tâche n&apos;a pas de jeton pour cela. Mettez dans MESHWRIGHT_COMMENT_TOKEN un jeton autorisé à commenter.</translation>
    </message>
    <message>
        <source>%1 leads out of the repository, and was left as it is. Replace the link.</source>
        <translation>%1 mène hors du dépôt et a été laissé tel quel. Remplacez le lien.</translation>
    </message>
    <message>
        <source>Git takes its hooks from %1, which other repositories may share, so nothing was written there. Call %2 from the pre-push hook in that folder, or let this repository use its own hooks: git config core.hooksPath %3</source>
        <translation>Git prend ses hooks dans %1, que d&apos;autres dépôts peuvent partager ; rien n&apos;y a donc été écrit. Appelez %2 depuis le hook pre-push de ce dossier, ou faites utiliser à ce dépôt ses propres hooks : git config core.hooksPath %3</translation>
    </message>
    <message>
        <source>Give Meshwright&apos;s source as OWNER/NAME, or as an https address without a user, a password or a query.</source>
        <translation>Indiquez les sources de Meshwright sous la forme PROPRIÉTAIRE/NOM, ou par une adresse https sans utilisateur, mot de passe ni requête.</translation>
    </message>
    <message>
        <source>A package must be pinned to its SHA-256 checksum, which has 64 hexadecimal digits.</source>
        <translation>Un paquet doit être épinglé à sa somme SHA-256, qui compte 64 chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>Pin Meshwright&apos;s source to the name of a tag or branch, or to a whole commit id.</source>
        <translation>Épinglez les sources de Meshwright au nom d&apos;une étiquette ou d&apos;une branche, ou à un identifiant de commit complet.</translation>
    </message>
    <message>
        <source>%1 is not checked out. Add it to the sparse checkout, and try again.</source>
        <translation>%1 n&apos;est pas extrait. Ajoutez-le à l&apos;extraction partielle et réessayez.</translation>
    </message>
    <message>
        <source>A workflow cannot name “%1”, since CI takes a $ for a variable. Rename it.</source>
        <translation>Un workflow ne peut pas nommer « %1 », car la CI prend un $ pour une variable. Renommez-le.</translation>
    </message>
    <message>
        <source>%1 is there already, and does not run “%2”. Rename that file, and try again.</source>
        <translation>%1 existe déjà et n&apos;exécute pas « %2 ». Renommez ce fichier et réessayez.</translation>
    </message>
    <message>
        <source>%1 was left as it is. To have it written anew, delete it first.</source>
        <translation>%1 a été laissé tel quel. Pour le faire réécrire, supprimez-le d&apos;abord.</translation>
    </message>
    <message>
        <source>The job is in the stage “test”. If an included file lists other stages, choose one.</source>
        <translation>La tâche est dans l&apos;étape « test ». Si un fichier inclus énumère d&apos;autres étapes, choisissez-en une.</translation>
    </message>
    <message>
        <source>The rules under “workflow” in %1 do not name merge requests. Unless they let those pipelines run, nothing is checked.</source>
        <translation>Les règles sous « workflow » dans %1 ne mentionnent pas les merge requests. Si elles ne laissent pas ces pipelines s&apos;exécuter, rien n&apos;est vérifié.</translation>
    </message>
    <message>
        <source>No other job in %1 runs for merge requests, and GitLab judges one by its own pipeline alone. Give the jobs that must pass the same rule as the new one.</source>
        <translation>Aucune autre tâche de %1 ne s&apos;exécute pour les merge requests, et GitLab ne les juge que sur leur propre pipeline. Donnez aux tâches qui doivent réussir la même règle qu&apos;à la nouvelle.</translation>
    </message>
    <message>
        <source>%1 has a job “%2” that does not run “%3”. Rename that job, and try again.</source>
        <translation>%1 a une tâche « %2 » qui n&apos;exécute pas « %3 ». Renommez cette tâche et réessayez.</translation>
    </message>
    <message>
        <source>The job “%1” in %2 was left as it is. To have it written anew, delete it first.</source>
        <translation>La tâche « %1 » de %2 a été laissée telle quelle. Pour la faire réécrire, supprimez-la d&apos;abord.</translation>
    </message>
    <message>
        <source>No job could be added at the end of %1, which was left as it is. The job is in %2: copy it over, or name that file under “include”.</source>
        <translation>Aucune tâche n&apos;a pu être ajoutée à la fin de %1, laissé tel quel. La tâche est dans %2 : copiez-la, ou nommez ce fichier sous « include ».</translation>
    </message>
    <message>
        <source>Unless the runner has Meshwright, set the CI variable MESHWRIGHT_REPOSITORY to your copy of its source. Pull requests from forks need that written into the workflow.</source>
        <translation>Si le runner n&apos;a pas Meshwright, faites pointer la variable de CI MESHWRIGHT_REPOSITORY vers votre copie de ses sources. Pour les pull requests venant de forks, cela doit figurer dans le workflow.</translation>
    </message>
    <message>
        <source>Make a pipeline of %1. Its first lines say what else it needs.</source>
        <translation>Créez un pipeline à partir de %1. Ses premières lignes disent ce qu&apos;il lui faut d&apos;autre.</translation>
    </message>
    <message>
        <source>Add a pipeline schedule, and the variable MESHWRIGHT_PUSH_TOKEN.</source>
        <translation>Ajoutez une planification de pipeline et la variable MESHWRIGHT_PUSH_TOKEN.</translation>
    </message>
    <message>
        <source>a mistake in %1</source>
        <translation>une erreur dans %1</translation>
    </message>
    <message>
        <source>%1, which does not exist</source>
        <translation>%1, qui n&apos;existe pas</translation>
    </message>
    <message>
        <source>No contract describes the sources of these, so only their own classes count: %1.</source>
        <translation>Aucun contrat ne décrit les sources de ces colonnes ; seules leurs propres classes comptent donc : %1.</translation>
    </message>
    <message>
        <source>These cannot be read, so whatever may come from there has an unknown class: %1.</source>
        <translation>Ces éléments sont illisibles ; tout ce qui peut en provenir a donc une classe inconnue : %1.</translation>
    </message>
    <message>
        <source>%1 and %2 are one column of the data, which is to be masked. Describe it only once.</source>
        <translation>%1 et %2 sont une seule colonne des données, qui doit être masquée. Ne la décrivez qu&apos;une fois.</translation>
    </message>
    <message>
        <source>The table %1 is tagged as personal, but all its columns are shown. Tag those that are personal.</source>
        <translation>La table %1 est étiquetée comme personnelle, mais toutes ses colonnes sont affichées. Étiquetez celles qui sont personnelles.</translation>
    </message>
    <message>
        <source>The script replaces the views, and their readers lose their rights. Grant those after each run.</source>
        <translation>Le script remplace les vues, et leurs lecteurs perdent leurs droits. Accordez-les après chaque exécution.</translation>
    </message>
    <message>
        <source>The server&apos;s SSH key is not one that you have accepted. Compare its fingerprint with the one that its owners publish, and accept it only if they are the same.</source>
        <translation>Vous n&apos;avez pas accepté la clé SSH de ce serveur. Comparez son empreinte à celle que publient ses responsables, et ne l&apos;acceptez que si elles sont identiques.</translation>
    </message>
    <message>
        <source>A part of the data has it as %1, unlike %2.</source>
        <translation>Une partie des données la stocke en %1, contrairement à %2.</translation>
    </message>
    <message>
        <source>Only the last messages of the topic were read, which does not settle this. Read more.</source>
        <translation>Seuls les derniers messages du topic ont été lus, ce qui ne permet pas de trancher. Lisez-en davantage.</translation>
    </message>
    <message>
        <source>have the same key twice, of which readers take different values</source>
        <translation>ont deux fois la même clé, dont les lecteurs retiennent des valeurs différentes</translation>
    </message>
    <message>
        <source>seem to be in a registry&apos;s wire format; give the server its schemaRegistryUrl, and no schemaFile</source>
        <translation>semblent être au format de transport d&apos;un registre ; donnez au serveur son schemaRegistryUrl, et pas de schemaFile</translation>
    </message>
    <message>
        <source>%1 is not published: %2 does not have it, or only as a draft or retired. Publish it first, or get updates.</source>
        <translation>%1 n&apos;est pas publié : %2 ne l&apos;a pas, ou seulement comme brouillon ou retiré. Publiez-le d&apos;abord, ou récupérez les mises à jour.</translation>
    </message>
    <message>
        <source>Fields or the symbols of an enum are in another order, which changes the bytes of a message.</source>
        <translation>Des champs ou les symboles d&apos;une énumération sont dans un autre ordre, ce qui change les octets d&apos;un message.</translation>
    </message>
    <message>
        <source>%1 allows only ASCII letters, digits and underscores in names. Give these a physicalName: %2.</source>
        <translation>%1 n&apos;admet dans les noms que des lettres ASCII, des chiffres et des tirets bas. Donnez un physicalName à ceux-ci : %2.</translation>
    </message>
    <message>
        <source>The contract&apos;s schema is the older version %1, and a registry takes no schema twice. Change a description in the table, or delete the later versions there.</source>
        <translation>Le schéma du contrat est l&apos;ancienne version %1, et un registre n&apos;accepte pas deux fois le même schéma. Modifiez une description dans la table, ou supprimez-y les versions ultérieures.</translation>
    </message>
    <message>
        <source>Not compared, since no contract can say it. %1</source>
        <translation>Non comparé, car aucun contrat ne peut l&apos;exprimer. %1</translation>
    </message>
    <message>
        <source>That version lacks what only the registered one says. %1</source>
        <translation>Il manque à cette version ce que seule la version enregistrée exprime. %1</translation>
    </message>
    <message>
        <source>“meshwright rules” lists every rule with its severity.</source>
        <translation>« meshwright rules » énumère chaque règle avec sa gravité.</translation>
    </message>
    <message>
        <source>%1 has a mistake, so what it names may not have been searched.</source>
        <translation>%1 contient une erreur ; ce qui y est nommé n&apos;a donc peut-être pas été parcouru.</translation>
    </message>
    <message>
        <source>Save also writes this choice into the repository&apos;s settings, for every contract.</source>
        <translation>Enregistrer inscrit aussi ce choix dans les paramètres du dépôt, pour tous les contrats.</translation>
    </message>
    <message>
        <source>Check every pull request</source>
        <translation>Vérifier chaque pull request</translation>
    </message>
    <message>
        <source>Check the data every night, and share the results</source>
        <translation>Vérifier les données chaque nuit et partager les résultats</translation>
    </message>
    <message>
        <source>OWNER/NAME of your copy, or the address of a package</source>
        <translation>PROPRIÉTAIRE/NOM de votre copie, ou l&apos;adresse d&apos;un paquet</translation>
    </message>
    <message>
        <source>A tag or commit, or the package&apos;s SHA-256</source>
        <translation>Une étiquette ou un commit, ou le SHA-256 du paquet</translation>
    </message>
    <message>
        <source>Git host</source>
        <translation>Hébergeur Git</translation>
    </message>
    <message>
        <source>CI gets Meshwright from</source>
        <translation>La CI obtient Meshwright de</translation>
    </message>
    <message>
        <source>Pinned to</source>
        <translation>Épinglé à</translation>
    </message>
    <message>
        <source>Set up CI</source>
        <translation>Configurer la CI</translation>
    </message>
    <message>
        <source>Your Git host then holds every change to the verdict that Review shows. What is in your files stays. The new ones take effect once they are committed and pushed.</source>
        <translation>Votre hébergeur Git soumet alors chaque modification au verdict qu&apos;affiche la revue. Le contenu de vos fichiers est conservé. Les nouveaux prennent effet une fois validés et poussés.</translation>
    </message>
    <message>
        <source>Set up</source>
        <translation>Configurer</translation>
    </message>
    <message>
        <source>Choose at least one thing to set up.</source>
        <translation>Choisissez au moins un élément à configurer.</translation>
    </message>
    <message>
        <source>Of SQL, dbt and masking; one of: %1; for masking also bigquery. For OpenLineage: runs. For Great Expectations: 0.18</source>
        <translation>Pour SQL, dbt et masking ; parmi : %1 ; pour masking aussi bigquery. Pour OpenLineage : runs. Pour Great Expectations : 0.18</translation>
    </message>
    <message>
        <source>Neither use nor keep what earlier runs have learnt from the files</source>
        <translation>Ne pas utiliser ni conserver ce que les exécutions précédentes ont appris des fichiers</translation>
    </message>
    <message>
        <source>It is not checked out in full. %1</source>
        <translation>Ce dossier n’est pas entièrement extrait. %1</translation>
    </message>
    <message>
        <source>In the repository %1:</source>
        <translation>Dans le dépôt %1 :</translation>
    </message>
    <message>
        <source>%1 was written for %2, and was left as it is. Delete it, and try again.</source>
        <translation>%1 a été écrit pour %2 et a été laissé tel quel. Supprimez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>This subscription shares text with the one to %1 through an anchor, so the file was not edited. Write that text out, and migrate again.</source>
        <translation>Cet abonnement partage du texte avec celui à %1 par une ancre ; le fichier n’a donc pas été modifié. Écrivez ce texte en entier, puis relancez la migration.</translation>
    </message>
</context>
<context>
    <name>mw::ui::AnswerPanel</name>
    <message>
        <source>Back to the whole answer</source>
        <translation>Retour à toute la réponse</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Ouvrir dans l&apos;éditeur</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Voir le code</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>S&apos;abonner…</translation>
    </message>
    <message>
        <source>Export for an audit…</source>
        <translation>Exporter pour un audit…</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Et si</translation>
    </message>
    <message>
        <source>If it changes</source>
        <translation>S’il change</translation>
    </message>
    <message>
        <source>If it is removed</source>
        <translation>S’il est supprimé</translation>
    </message>
    <message>
        <source>If its type becomes</source>
        <translation>Si son type devient</translation>
    </message>
    <message>
        <source>If it is late by</source>
        <translation>S’il est en retard de</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>Hours late</source>
        <translation>Heures de retard</translation>
    </message>
    <message>
        <source> h</source>
        <translation> h</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Repartir d’ici</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Afficher le fichier</translation>
    </message>
</context>
<context>
    <name>mw::ui::AssetPage</name>
    <message>
        <source>Purpose</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>None is stated.</source>
        <translation>Rien n&apos;est indiqué.</translation>
    </message>
    <message>
        <source>Permitted use</source>
        <translation>Usage permis</translation>
    </message>
    <message>
        <source>Limitations</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Back to the catalog</source>
        <translation>Retour au catalogue</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lignage</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>S&apos;abonner…</translation>
    </message>
    <message>
        <source>Quality rules</source>
        <translation>Règles de qualité</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Lit</translation>
    </message>
    <message>
        <source>Nothing is declared.</source>
        <translation>Rien n&apos;est déclaré.</translation>
    </message>
    <message>
        <source>Publishes</source>
        <translation>Publie</translation>
    </message>
    <message>
        <source>Owner and escalation</source>
        <translation>Responsable et escalade</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Go to the checks</source>
        <translation>Aller aux contrôles</translation>
    </message>
    <message>
        <source>Governance score</source>
        <translation>Score de gouvernance</translation>
    </message>
    <message>
        <source>%1 of 100</source>
        <translation>%1 sur 100</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Also published: %1</source>
        <translation>Aussi publié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Where the data is</source>
        <translation>Où sont les données</translation>
    </message>
    <message>
        <source>The contract does not say.</source>
        <translation>Le contrat ne le dit pas.</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Promesses</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Afficher le fichier</translation>
    </message>
    <message>
        <source>%1, which is not in the mesh</source>
        <translation>%1, qui n’est pas dans le maillage</translation>
    </message>
    <message>
        <source>A source has failed. %1</source>
        <translation>Une source est en échec. %1</translation>
    </message>
    <message>
        <source>Its owners have shared no result.</source>
        <translation>Ses responsables n’ont partagé aucun résultat.</translation>
    </message>
</context>
<context>
    <name>mw::ui::AttentionHead</name>
    <message>
        <source>Nothing is due to be removed. What you deprecate appears here with its date.</source>
        <translation>Aucun retrait n&apos;est prévu. Ce que vous dépréciez apparaît ici avec sa date.</translation>
    </message>
    <message>
        <source>Average score</source>
        <translation>Score moyen</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The domains that need attention most</source>
        <translation>Les domaines qui demandent le plus d’attention</translation>
    </message>
    <message>
        <source>Needs attention first</source>
        <translation>À traiter en premier</translation>
    </message>
    <message>
        <source>Coming sunsets</source>
        <translation>Retraits à venir</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Tous les domaines</translation>
    </message>
    <message>
        <source>%1, as far as they match</source>
        <translation>%1, selon la recherche</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>encore %1</translation>
    </message>
    <message>
        <source>due</source>
        <translation>échu</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
</context>
<context>
    <name>mw::ui::Banner</name>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
</context>
<context>
    <name>mw::ui::Binding</name>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::BranchBar</name>
    <message>
        <source>New branch…</source>
        <translation>Nouvelle branche…</translation>
    </message>
    <message>
        <source>Switch branch…</source>
        <translation>Changer de branche…</translation>
    </message>
    <message>
        <source>Bring in the base branch&apos;s changes</source>
        <translation>Intégrer les changements de la branche de base</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Ouvrir une pull request</translation>
    </message>
    <message>
        <source>Discard unpublished edits…</source>
        <translation>Abandonner les modifications non publiées…</translation>
    </message>
    <message>
        <source>Git cannot read this folder</source>
        <translation>Git ne peut pas lire ce dossier</translation>
    </message>
    <message>
        <source>Not in Git</source>
        <translation>Hors de Git</translation>
    </message>
    <message>
        <source>No branch (at %1)</source>
        <translation>Aucune branche (à %1)</translation>
    </message>
    <message>
        <source>Branch: %1</source>
        <translation>Branche&#xa0;: %1</translation>
    </message>
    <message>
        <source>New branch</source>
        <translation>Nouvelle branche</translation>
    </message>
    <message>
        <source>Name of the branch</source>
        <translation>Nom de la branche</translation>
    </message>
    <message>
        <source>add-discount-code</source>
        <translation>ajout-code-promo</translation>
    </message>
    <message>
        <source>A branch holds one change until it is merged. Your edits come along.</source>
        <translation>Une branche porte un changement jusqu&apos;à sa fusion. Vos modifications suivent.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Creating the branch</source>
        <translation>Création de la branche</translation>
    </message>
    <message>
        <source>Save your edits and switch?</source>
        <translation>Enregistrer vos modifications et changer de branche&#xa0;?</translation>
    </message>
    <message>
        <source>Edits that are not published come along to the other branch.</source>
        <translation>Les modifications non publiées vous suivent sur l&apos;autre branche.</translation>
    </message>
    <message>
        <source>Save and switch</source>
        <translation>Enregistrer et changer</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Changement de branche</translation>
    </message>
    <message>
        <source>Nothing was merged.</source>
        <translation>Rien n&apos;a été fusionné.</translation>
    </message>
    <message>
        <source>Looking for edits</source>
        <translation>Recherche des modifications</translation>
    </message>
    <message>
        <source>There are no unpublished edits.</source>
        <translation>Il n&apos;y a pas de modification non publiée.</translation>
    </message>
    <message>
        <source>Discard unpublished edits</source>
        <translation>Abandonner les modifications non publiées</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Discarded. Copies are in %1.</source>
        <translation>Abandonné. Les copies sont dans %1.</translation>
    </message>
    <message>
        <source>Your edits to these files cannot come along, as %1 changes them too.</source>
        <translation>Vos modifications de ces fichiers ne peuvent pas suivre, car %1 les modifie aussi.</translation>
    </message>
    <message>
        <source>Publish them first, or discard them. Copies are kept outside the repository.</source>
        <translation>Publiez-les d&apos;abord, ou abandonnez-les. Des copies sont conservées hors du dépôt.</translation>
    </message>
    <message>
        <source>Discard and switch</source>
        <translation>Abandonner et changer</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Only look for updates</source>
        <translation>Seulement chercher les mises à jour</translation>
    </message>
    <message>
        <source>The server&apos;s address…</source>
        <translation>Adresse du serveur…</translation>
    </message>
    <message>
        <source>To review and publish, choose this folder under File, New repository.</source>
        <translation>Pour relire et publier, choisissez ce dossier sous Fichier, Nouveau dépôt.</translation>
    </message>
    <message numerus="yes">
        <source>Get %n update(s)</source>
        <translation>
            <numerusform>Récupérer %n mise à jour</numerusform>
            <numerusform>Récupérer %n mises à jour</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unpublished change(s)</source>
        <translation>
            <numerusform>%n modification non publiée</numerusform>
            <numerusform>%n modifications non publiées</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all published</source>
        <translation>Tout n&apos;est pas publié</translation>
    </message>
    <message>
        <source>Only on this computer</source>
        <translation>Sur cet ordinateur seulement</translation>
    </message>
    <message>
        <source>All published</source>
        <translation>Tout est publié</translation>
    </message>
    <message>
        <source>Looking for updates</source>
        <translation>Recherche des mises à jour</translation>
    </message>
    <message>
        <source>Looked for updates. Your files are as they were.</source>
        <translation>Mises à jour cherchées. Vos fichiers sont inchangés.</translation>
    </message>
    <message>
        <source>You are up to date.</source>
        <translation>Vous êtes à jour.</translation>
    </message>
    <message>
        <source>The ticked files go back to what was last published. Copies are kept outside the repository.</source>
        <translation>Les fichiers cochés reviennent à leur dernier état publié. Des copies sont gardées hors du dépôt.</translation>
    </message>
    <message>
        <source>Getting updates</source>
        <translation>Récupération des mises à jour</translation>
    </message>
</context>
<context>
    <name>mw::ui::CatalogModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Direct consumers</source>
        <translation>Lecteurs directs</translation>
    </message>
    <message>
        <source>matches</source>
        <translation>conforme</translation>
    </message>
    <message>
        <source>in part</source>
        <translation>en partie</translation>
    </message>
    <message>
        <source>not read</source>
        <translation>non lue</translation>
    </message>
    <message>
        <source>drifted</source>
        <translation>a dérivé</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Celui-ci</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Dépôt</translation>
    </message>
    <message>
        <source>Source failed</source>
        <translation>Source en échec</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
</context>
<context>
    <name>mw::ui::CatalogPage</name>
    <message>
        <source>No contracts yet</source>
        <translation>Pas encore de contrat</translation>
    </message>
    <message>
        <source>New contract…</source>
        <translation>Nouveau contrat…</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>Lecture du dépôt…</translation>
    </message>
    <message>
        <source>Contracts and products are found by their content, whatever their files are called.</source>
        <translation>Contrats et produits sont reconnus à leur contenu, quel que soit le nom de leurs fichiers.</translation>
    </message>
    <message>
        <source>Search names, columns, owners…</source>
        <translation>Chercher noms, colonnes, équipes…</translation>
    </message>
    <message>
        <source>Search the catalog</source>
        <translation>Chercher dans le catalogue</translation>
    </message>
    <message>
        <source>Any kind</source>
        <translation>Tout genre</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Contrats</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produits</translation>
    </message>
    <message>
        <source>With problems</source>
        <translation>Avec problèmes</translation>
    </message>
    <message>
        <source>Any status</source>
        <translation>Tout statut</translation>
    </message>
    <message>
        <source>Any quality</source>
        <translation>Toute qualité</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Toute étiquette</translation>
    </message>
    <message>
        <source>Any owner</source>
        <translation>Toute équipe</translation>
    </message>
    <message>
        <source>Contracts and products</source>
        <translation>Contrats et produits</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Try fewer words, or another domain.</source>
        <translation>Essayez moins de mots, ou un autre domaine.</translation>
    </message>
    <message>
        <source>Clear search and filters</source>
        <translation>Effacer recherche et filtres</translation>
    </message>
    <message>
        <source>Domains</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Tous les domaines</translation>
    </message>
    <message>
        <source>Governance score: %1 of 100</source>
        <translation>Score de gouvernance&#xa0;: %1 sur 100</translation>
    </message>
    <message>
        <source>A contract says what your data means and what others can rely on. A guide leads you through your first one.</source>
        <translation>Un contrat dit ce que signifient vos données et ce sur quoi les autres peuvent compter. Un guide vous accompagne pour le premier.</translation>
    </message>
    <message>
        <source>Any classification</source>
        <translation>Toute classe</translation>
    </message>
    <message>
        <source>Show the totals</source>
        <translation>Afficher les totaux</translation>
    </message>
    <message>
        <source>There is code here, and no contract yet</source>
        <translation>Il y a du code ici, et pas encore de contrat</translation>
    </message>
    <message>
        <source>Start with the tables that others read. You see each draft before anything is written.</source>
        <translation>Commencez par les tables que d&apos;autres lisent. Vous voyez chaque ébauche avant toute écriture.</translation>
    </message>
    <message>
        <source>Draft contracts from the code…</source>
        <translation>Ébaucher des contrats d&apos;après le code…</translation>
    </message>
    <message>
        <source>Start from nothing…</source>
        <translation>Partir de rien…</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Save as a workbook or CSV…</source>
        <translation>Enregistrer comme classeur ou CSV…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChangeBanner</name>
    <message>
        <source>Your change has no verdict. %1</source>
        <translation>Votre modification n’a pas de verdict. %1</translation>
    </message>
    <message>
        <source>Your change: %1. %2</source>
        <translation>Votre modification : %1. %2</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revue</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChangeDetail</name>
    <message>
        <source>Summary</source>
        <translation>Résumé</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Text diff</source>
        <translation>Diff du texte</translation>
    </message>
    <message>
        <source>Elsewhere in the repository</source>
        <translation>Ailleurs dans le dépôt</translation>
    </message>
    <message>
        <source>This file has no version to raise. The other tabs show what changed in it.</source>
        <translation>Ce fichier n&apos;a pas de version à monter. Les autres onglets montrent ce qui y a changé.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Exige %1</translation>
    </message>
    <message>
        <source>%1 compatibility</source>
        <translation>compatibilité %1</translation>
    </message>
    <message>
        <source>%1 of notice</source>
        <translation>%1 de préavis</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Ce qui change</translation>
    </message>
    <message>
        <source>and %1 more, which the exported report lists</source>
        <translation>et %1 de plus, que liste le rapport exporté</translation>
    </message>
    <message>
        <source>Nothing in its content: only comments, layout, the version or the file&apos;s place.</source>
        <translation>Rien dans son contenu&#xa0;: seulement commentaires, mise en page, version ou emplacement du fichier.</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Qui est touché</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Déjà présent</translation>
    </message>
    <message>
        <source>Publish raises it</source>
        <translation>Publier la fait monter</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>and %1 more, which meshwright lint lists</source>
        <translation>et %1 de plus, que liste meshwright lint</translation>
    </message>
    <message>
        <source>Lint and policy: no problems.</source>
        <translation>Lint et politique&#xa0;: aucun problème.</translation>
    </message>
    <message>
        <source>Quality: %1</source>
        <translation>Qualité&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not seen, and not needed for this change</source>
        <translation>Non vu, et inutile pour cette modification</translation>
    </message>
    <message>
        <source>Its sample data.</source>
        <translation>Ses données d’exemple.</translation>
    </message>
    <message>
        <source>Its code, in a way that breaks nobody.</source>
        <translation>Son code, sans rupture pour personne.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CheckDetail</name>
    <message>
        <source>Show failing rows</source>
        <translation>Afficher les lignes en échec</translation>
    </message>
    <message>
        <source>Failing rows</source>
        <translation>Lignes en échec</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Écarts</translation>
    </message>
    <message>
        <source>The two sides, group by group</source>
        <translation>Les deux côtés, groupe par groupe</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>Copy SQL</source>
        <translation>Copier le SQL</translation>
    </message>
    <message>
        <source>Open in the contract</source>
        <translation>Ouvrir dans le contrat</translation>
    </message>
    <message>
        <source>Measure to chart</source>
        <translation>Mesure à tracer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It runs after these definitions:</source>
        <translation>Il s&apos;exécute après ces définitions&#xa0;:</translation>
    </message>
    <message>
        <source>Rows are fetched only when you ask, and are not kept.</source>
        <translation>Les lignes ne sont lues qu&apos;à votre demande, et ne sont pas conservées.</translation>
    </message>
    <message>
        <source>Fetching rows…</source>
        <translation>Lecture des lignes…</translation>
    </message>
    <message>
        <source>No row breaks this now. The data or the contract has changed: run the checks again.</source>
        <translation>Plus aucune ligne ne l&apos;enfreint. Les données ou le contrat ont changé&#xa0;: relancez les contrôles.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Emplacement</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChecksView</name>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Any dimension</source>
        <translation>Toute dimension</translation>
    </message>
    <message>
        <source>Any tag</source>
        <translation>Toute étiquette</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Results by dimension</source>
        <translation>Résultats par dimension</translation>
    </message>
    <message>
        <source>Column, rule or kind</source>
        <translation>Colonne, règle ou genre</translation>
    </message>
    <message>
        <source>Filter the checks</source>
        <translation>Filtrer les contrôles</translation>
    </message>
    <message>
        <source>Run only these</source>
        <translation>Lancer ceux-ci</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Attendu</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesuré</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>N’a pas pu s’exécuter</translation>
    </message>
</context>
<context>
    <name>mw::ui::ChoiceEditor</name>
    <message>
        <source>a date column</source>
        <translation>une colonne de date</translation>
    </message>
</context>
<context>
    <name>mw::ui::CodeDialog</name>
    <message>
        <source>Code of %1</source>
        <translation>Code de %1</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Open in my editor</source>
        <translation>Ouvrir dans mon éditeur</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>the table</source>
        <translation>la table</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>%1 could not be started. Check the environment variable VISUAL.</source>
        <translation>%1 n&apos;a pas pu être lancé. Vérifiez la variable d&apos;environnement VISUAL.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CodeEdit</name>
    <message>
        <source>Ctrl+Space completes. Escape and then Tab leaves the text.</source>
        <translation>Ctrl+Espace complète. Échap puis Tab quitte le texte.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ColumnReaders</name>
    <message>
        <source>Nobody was seen to read it.</source>
        <translation>Aucun lecteur n&apos;a été vu.</translation>
    </message>
    <message>
        <source>Who reads %1</source>
        <translation>Qui lit %1</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Consommateurs</translation>
    </message>
</context>
<context>
    <name>mw::ui::CommandPalette</name>
    <message>
        <source>A contract, column, owner, tag or command</source>
        <translation>Un contrat, une colonne, une équipe, une étiquette ou une commande</translation>
    </message>
    <message>
        <source>Search or run a command</source>
        <translation>Chercher ou lancer une commande</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>Nothing matches. Try fewer words.</source>
        <translation>Aucun résultat. Essayez moins de mots.</translation>
    </message>
</context>
<context>
    <name>mw::ui::CompanyFacets</name>
    <message>
        <source>%1: any</source>
        <translation>%1 : tous</translation>
    </message>
</context>
<context>
    <name>mw::ui::DataView</name>
    <message>
        <source>Rows: %1</source>
        <translation>Lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Read as: %1</source>
        <translation>Lu comme&#xa0;: %1</translation>
    </message>
    <message>
        <source>No drift: the contract describes every column.</source>
        <translation>Aucune dérive&#xa0;: le contrat décrit chaque colonne.</translation>
    </message>
    <message>
        <source>More are not listed. Update from source takes in all of them at once.</source>
        <translation>Les suivantes ne sont pas listées. «&#xa0;Mettre à jour depuis la source&#xa0;» les reprend toutes d&apos;un coup.</translation>
    </message>
    <message>
        <source>Done, not yet saved</source>
        <translation>Fait, pas encore enregistré</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>Dérive</translation>
    </message>
    <message>
        <source>No row was read</source>
        <translation>Aucune ligne lue</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Fichiers : %1</translation>
    </message>
    <message>
        <source>Offsets read: %1</source>
        <translation>Offsets lus : %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::DefinitionBar</name>
    <message>
        <source>Table or message</source>
        <translation>Table ou message</translation>
    </message>
    <message>
        <source>Defined in</source>
        <translation>Définie dans</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>Définitions</translation>
    </message>
    <message>
        <source>Find it by its name</source>
        <translation>Le trouver par son nom</translation>
    </message>
    <message>
        <source>No code in this repository produces it</source>
        <translation>Aucun code de ce dépôt ne le produit</translation>
    </message>
    <message>
        <source>Choose its code…</source>
        <translation>Choisir son code…</translation>
    </message>
    <message>
        <source>%1 defines %2. Click to choose other code.</source>
        <translation>%1 définit %2. Cliquez pour choisir un autre code.</translation>
    </message>
    <message>
        <source>Reading the code</source>
        <translation>Lecture du code</translation>
    </message>
    <message>
        <source>The code of %1</source>
        <translation>Le code de %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrer</translation>
    </message>
    <message>
        <source>Or type a file, a folder or a pattern</source>
        <translation>Ou saisissez un fichier, un dossier ou un motif</translation>
    </message>
    <message>
        <source>Choose the code</source>
        <translation>Choisir le code</translation>
    </message>
    <message>
        <source>A change of this code that takes away what the contract promises is judged as if the contract had been edited.</source>
        <translation>Un changement de ce code qui retire ce que le contrat promet est jugé comme si le contrat avait été modifié.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Choisir</translation>
    </message>
</context>
<context>
    <name>mw::ui::DetailsPanel</name>
    <message>
        <source>Shared definition…</source>
        <translation>Définition partagée…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Délier</translation>
    </message>
    <message>
        <source>Take its values</source>
        <translation>Reprendre ses valeurs</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) selected. A change in the grid goes to all of them.</source>
        <translation>
            <numerusform>%n ligne sélectionnée. Une modification dans la grille vaut pour toutes.</numerusform>
            <numerusform>%n lignes sélectionnées. Une modification dans la grille vaut pour toutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Linked to the shared definition %1.</source>
        <translation>Liée à la définition partagée %1.</translation>
    </message>
    <message>
        <source>Choose the shared definition</source>
        <translation>Choisir la définition partagée</translation>
    </message>
    <message>
        <source>Change the shared definition</source>
        <translation>Modifier la définition partagée</translation>
    </message>
</context>
<context>
    <name>mw::ui::DiagramPane</name>
    <message>
        <source>Relationship diagram</source>
        <translation>Diagramme des relations</translation>
    </message>
    <message>
        <source>No tables yet</source>
        <translation>Pas encore de table</translation>
    </message>
    <message>
        <source>The diagram shows a contract&apos;s tables and the foreign keys between them.</source>
        <translation>Le diagramme montre les tables d&apos;un contrat et les clés étrangères entre elles.</translation>
    </message>
    <message>
        <source>Go to the schema</source>
        <translation>Aller au schéma</translation>
    </message>
</context>
<context>
    <name>mw::ui::DiffView</name>
    <message>
        <source>Text diff</source>
        <translation>Diff du texte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>The text is the same.</source>
        <translation>Le texte est identique.</translation>
    </message>
</context>
<context>
    <name>mw::ui::DomainQuestion</name>
    <message>
        <source>Perhaps %1: %2.</source>
        <translation>Peut-être %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Perhaps %1.</source>
        <translation>Peut-être %1.</translation>
    </message>
    <message>
        <source>Which domains are yours?</source>
        <translation>Quels domaines sont les vôtres&#xa0;?</translation>
    </message>
    <message>
        <source>Your inbox shows what waits for them.</source>
        <translation>Votre boîte de réception montre ce qui les attend.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
</context>
<context>
    <name>mw::ui::DraftForm</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tables et colonnes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Personnel</translation>
    </message>
    <message>
        <source>Only these values</source>
        <translation>Seulement ces valeurs</translation>
    </message>
</context>
<context>
    <name>mw::ui::DurationInput</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>heures</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
</context>
<context>
    <name>mw::ui::EditorPage</name>
    <message>
        <source>Open files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>Aucun fichier n&apos;est ouvert</translation>
    </message>
    <message>
        <source>Here you write contracts and products in forms, and see at once who a change would affect.</source>
        <translation>Vous rédigez ici contrats et produits dans des formulaires, et voyez aussitôt qui un changement toucherait.</translation>
    </message>
    <message>
        <source>New contract…</source>
        <translation>Nouveau contrat…</translation>
    </message>
    <message>
        <source>Browse the catalog</source>
        <translation>Parcourir le catalogue</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>Enregistré.</translation>
    </message>
    <message>
        <source>New product…</source>
        <translation>Nouveau produit…</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Tout enregistrer</translation>
    </message>
    <message>
        <source>Close file</source>
        <translation>Fermer le fichier</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>Chercher dans ce fichier</translation>
    </message>
    <message>
        <source>Show as form</source>
        <translation>Afficher en formulaire</translation>
    </message>
    <message>
        <source>Show as YAML</source>
        <translation>Afficher en YAML</translation>
    </message>
    <message>
        <source>Show as diagram</source>
        <translation>Afficher en diagramme</translation>
    </message>
    <message>
        <source>Save your edits before closing?</source>
        <translation>Enregistrer vos modifications avant de fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Opens or shuts Live impact</source>
        <translation>Ouvre ou ferme l&apos;impact en direct</translation>
    </message>
    <message>
        <source>Delete the file</source>
        <translation>Supprimer le fichier</translation>
    </message>
    <message>
        <source>Duplicate this file…</source>
        <translation>Dupliquer ce fichier…</translation>
    </message>
    <message>
        <source>Move this file…</source>
        <translation>Déplacer ce fichier…</translation>
    </message>
    <message>
        <source>Delete this file</source>
        <translation>Supprimer ce fichier</translation>
    </message>
    <message>
        <source>Close without what could not be taken?</source>
        <translation>Fermer sans ce qui n&apos;a pas pu être pris en compte ?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>mw::ui::EntryList</name>
    <message>
        <source>The answer as a list</source>
        <translation>La réponse en liste</translation>
    </message>
    <message>
        <source>%1 (%2 unprotected)</source>
        <translation>%1 (%2 sans protection)</translation>
    </message>
</context>
<context>
    <name>mw::ui::FieldEditor</name>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>What this belongs to has been removed.</source>
        <translation>Ce à quoi ceci appartient a été retiré.</translation>
    </message>
</context>
<context>
    <name>mw::ui::FieldHistory</name>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Changed fields</source>
        <translation>Champs modifiés</translation>
    </message>
    <message>
        <source>Restore this field as it was before</source>
        <translation>Rétablir ce champ comme avant</translation>
    </message>
    <message>
        <source>It is so already.</source>
        <translation>C&apos;est déjà le cas.</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Rétablir %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::FileEditor</name>
    <message>
        <source>Form</source>
        <translation>Formulaire</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Duplicate, move or delete</source>
        <translation>Dupliquer, déplacer ou supprimer</translation>
    </message>
</context>
<context>
    <name>mw::ui::FileNotice</name>
    <message>
        <source>Saving deletes this file. Undo keeps it.</source>
        <translation>Enregistrer supprime ce fichier. Annuler le conserve.</translation>
    </message>
    <message>
        <source>Creating this file was undone. Close it, or bring it back with Redo.</source>
        <translation>La création de ce fichier a été annulée. Fermez-le, ou ramenez-le avec Rétablir.</translation>
    </message>
    <message>
        <source>This file does not exist here any more.</source>
        <translation>Ce fichier n&apos;existe plus ici.</translation>
    </message>
    <message>
        <source>The text cannot be read as YAML, so the forms are off until line %1 is mended.</source>
        <translation>Le texte n&apos;est pas du YAML lisible ; les formulaires sont coupés jusqu&apos;à la correction de la ligne %1.</translation>
    </message>
    <message>
        <source>This contract is in an older format, which has no forms. Converting it changes nothing for its consumers.</source>
        <translation>Ce contrat est dans un ancien format, sans formulaires. Le convertir ne change rien pour ses consommateurs.</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translation>Convertir…</translation>
    </message>
    <message>
        <source>Someone else has changed the same part of this file as you. Nothing has been overwritten.</source>
        <translation>Quelqu&apos;un d&apos;autre a modifié la même partie de ce fichier que vous. Rien n&apos;a été écrasé.</translation>
    </message>
    <message>
        <source>This file was deleted while you were editing it.</source>
        <translation>Ce fichier a été supprimé pendant que vous le modifiiez.</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparer…</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder la mienne</translation>
    </message>
    <message>
        <source>Take theirs</source>
        <translation>Prendre la leur</translation>
    </message>
    <message>
        <source>Ask %1…</source>
        <translation>Demander à %1…</translation>
    </message>
    <message>
        <source>This belongs to %1. Send them your edits as a request.</source>
        <translation>Ceci appartient à %1. Envoyez-lui vos modifications sous forme de demande.</translation>
    </message>
</context>
<context>
    <name>mw::ui::FilePicker</name>
    <message>
        <source>Changed files</source>
        <translation>Fichiers modifiés</translation>
    </message>
    <message>
        <source>Its change is blocked.</source>
        <translation>Sa modification est bloquée.</translation>
    </message>
</context>
<context>
    <name>mw::ui::GraphCanvas</name>
    <message>
        <source>Lineage graph</source>
        <translation>Graphe de lignage</translation>
    </message>
    <message>
        <source>Arrow keys move between cards, Page Up and Page Down between the rows of one, and L between its links. Enter opens or unfolds, and F fits the view.</source>
        <translation>Les flèches passent d’une carte à l’autre, Page préc. et Page suiv. d’une ligne à l’autre, et L d’un lien à l’autre. Entrée ouvre ou déplie, et F ajuste la vue.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln dépendance</numerusform>
            <numerusform>%Ln dépendances</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln direct consumer(s). Show who breaks.</source>
        <translation>
            <numerusform>%Ln consommateur direct. Montrer qui casse.</numerusform>
            <numerusform>%Ln consommateurs directs. Montrer qui casse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln direct source(s). Show where it comes from.</source>
        <translation>
            <numerusform>%Ln source directe. Montrer d’où cela vient.</numerusform>
            <numerusform>%Ln sources directes. Montrer d’où cela vient.</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Données perso.</translation>
    </message>
    <message>
        <source>%L1 unfolded</source>
        <translation>%L1 dépliés</translation>
    </message>
    <message>
        <source>%L1 folded</source>
        <translation>%L1 repliés</translation>
    </message>
    <message>
        <source>Inside: %1</source>
        <translation>À l’intérieur : %1</translation>
    </message>
    <message>
        <source>Choose a card to see its own links.</source>
        <translation>Choisissez une carte pour voir ses liens.</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Dépôt %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::Guide</name>
    <message>
        <source>Which columns does it have? Type their names below, paste them, or read them from a file or table.</source>
        <translation>Quelles sont ses colonnes ? Tapez leurs noms en bas, collez-les, ou lisez-les d&apos;un fichier ou d&apos;une table.</translation>
    </message>
    <message>
        <source>What do you promise? Fill in the sentence, and add others if you like.</source>
        <translation>Que promettez-vous ? Complétez la phrase, et ajoutez-en d&apos;autres si vous voulez.</translation>
    </message>
    <message>
        <source>Who answers for it, and where can consumers ask?</source>
        <translation>Qui en répond, et où les consommateurs peuvent-ils demander ?</translation>
    </message>
    <message>
        <source>Make it active? Then others can rely on it, and you owe them notice of changes. A draft may change freely.</source>
        <translation>Le rendre actif ? Les autres pourront alors compter dessus, et vous leur devrez un préavis. Un brouillon peut changer librement.</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Étape %1 sur %2.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>End the guide</source>
        <translation>Quitter le guide</translation>
    </message>
    <message>
        <source>Keep it a draft</source>
        <translation>Garder en brouillon</translation>
    </message>
    <message>
        <source>Make it active</source>
        <translation>Le rendre actif</translation>
    </message>
    <message>
        <source>Change the status</source>
        <translation>Changer le statut</translation>
    </message>
    <message>
        <source>Your company asks for this too.</source>
        <translation>Votre entreprise demande aussi ceci.</translation>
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
        <translation>Changement</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Auteur</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Puts this content into the editor, as an edit that you can undo</source>
        <translation>Place ce contenu dans l&apos;éditeur, comme une modification annulable</translation>
    </message>
    <message>
        <source>Who last changed a column?</source>
        <translation>Qui a modifié une colonne en dernier&#xa0;?</translation>
    </message>
    <message>
        <source>There are no contracts here yet.</source>
        <translation>Il n&apos;y a pas encore de contrat ici.</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Last changed by %1 on %2.</source>
        <translation>Modifié en dernier par %1 le %2.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>Message</translation>
    </message>
    <message>
        <source>Published changes</source>
        <translation>Modifications publiées</translation>
    </message>
    <message>
        <source>Restore this whole version</source>
        <translation>Rétablir toute cette version</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>This file has not been published yet.</source>
        <translation>Ce fichier n&apos;a pas encore été publié.</translation>
    </message>
    <message>
        <source>Select two rows to compare them.</source>
        <translation>Sélectionnez deux lignes pour les comparer.</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImpactModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Accord</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>Certitude</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Responsable</translation>
    </message>
    <message>
        <source>Reads it in</source>
        <translation>La lit dans</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>mw::ui::ImpactTable</name>
    <message>
        <source>%1 steps</source>
        <translation>%1 étapes</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Qui est touché</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Voir le code</translation>
    </message>
    <message>
        <source>Go on from here</source>
        <translation>Repartir d’ici</translation>
    </message>
    <message>
        <source>Show its path</source>
        <translation>Voir son chemin</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Search this list</source>
        <translation>Chercher dans cette liste</translation>
    </message>
    <message>
        <source>Group and sort</source>
        <translation>Grouper et trier</translation>
    </message>
    <message>
        <source>Group by domain</source>
        <translation>Grouper par domaine</translation>
    </message>
    <message>
        <source>Group by owner</source>
        <translation>Grouper par responsable</translation>
    </message>
    <message>
        <source>Do not group</source>
        <translation>Ne pas grouper</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Trier par : %1</translation>
    </message>
    <message>
        <source>In reverse</source>
        <translation>En ordre inverse</translation>
    </message>
    <message>
        <source>%L1 of %L2 found</source>
        <translation>%L1 sur %L2 trouvés</translation>
    </message>
    <message>
        <source>It reads nothing that changes.</source>
        <translation>Il ne lit rien de ce qui change.</translation>
    </message>
    <message>
        <source>Repository %1</source>
        <translation>Dépôt %1</translation>
    </message>
    <message>
        <source>Show the file</source>
        <translation>Afficher le fichier</translation>
    </message>
    <message>
        <source>Save as a workbook or CSV…</source>
        <translation>Enregistrer comme classeur ou CSV…</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxActions</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Fetching the inbox</source>
        <translation>Relevé de la boîte de réception</translation>
    </message>
    <message>
        <source>Sending the answer</source>
        <translation>Envoi de la réponse</translation>
    </message>
    <message>
        <source>Discard your answer to %1?</source>
        <translation>Abandonner votre réponse à %1&#xa0;?</translation>
    </message>
    <message>
        <source>Nobody else has seen it.</source>
        <translation>Personne d&apos;autre ne l&apos;a vue.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Discarding</source>
        <translation>Abandon</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Contrôle…</translation>
    </message>
    <message>
        <source>Get updates first?</source>
        <translation>Mettre à jour d&apos;abord&#xa0;?</translation>
    </message>
    <message>
        <source>%1 has changes that your files do not have yet.</source>
        <translation>%1 a des changements que vos fichiers n&apos;ont pas encore.</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Mettre à jour</translation>
    </message>
    <message numerus="yes">
        <source>Edited %n file(s), not saved yet.</source>
        <translation>
            <numerusform>%n fichier modifié, pas encore enregistré.</numerusform>
            <numerusform>%n fichiers modifiés, pas encore enregistrés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) left for you.</source>
        <translation>
            <numerusform>Il vous reste %n point.</numerusform>
            <numerusform>Il vous reste %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Relire et publier</translation>
    </message>
    <message>
        <source>Add them to the request…</source>
        <translation>Les ajouter à la demande…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 has changed since. Use Undo in the editor.</source>
        <translation>%1 a changé depuis. Utilisez Annuler dans l&apos;éditeur.</translation>
    </message>
    <message>
        <source>It is checked once more, merged into %1 and tagged.</source>
        <translation>Elle est contrôlée encore une fois, fusionnée dans %1 et étiquetée.</translation>
    </message>
    <message>
        <source>You had named %1 to the others.</source>
        <translation>Vous aviez annoncé le %1 aux autres.</translation>
    </message>
    <message>
        <source>Publish “%1” now?</source>
        <translation>Publier «&#xa0;%1&#xa0;» maintenant&#xa0;?</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>Publishing</source>
        <translation>Publication</translation>
    </message>
    <message>
        <source>Tagged %1.</source>
        <translation>Étiqueté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Ouvrir une pull request</translation>
    </message>
    <message>
        <source>Switching</source>
        <translation>Changement de branche</translation>
    </message>
    <message>
        <source>You are working in the request %1. Review sends the amendment.</source>
        <translation>Vous travaillez dans la demande %1. La revue envoie la modification.</translation>
    </message>
    <message>
        <source>Reply, or change the day</source>
        <translation>Répondre ou changer le jour</translation>
    </message>
    <message>
        <source>Everyone who is asked sees this. Their answers stay.</source>
        <translation>Tous les sollicités le voient. Leurs réponses restent.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Wanted on</source>
        <translation>Souhaité le</translation>
    </message>
    <message>
        <source>Withdraw the request</source>
        <translation>Retirer la demande</translation>
    </message>
    <message>
        <source>It leaves everyone&apos;s inbox, and its answers lapse. The change itself is kept on this computer.</source>
        <translation>Elle quitte toutes les boîtes de réception et ses réponses deviennent caduques. Le changement reste sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Bring my edits back</source>
        <translation>Récupérer mes modifications</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxCount</name>
    <message numerus="yes">
        <source>%n item(s) waiting</source>
        <translation>
            <numerusform>%n élément en attente</numerusform>
            <numerusform>%n éléments en attente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new item(s) in your inbox</source>
        <translation>
            <numerusform>%n nouvel élément dans votre boîte de réception</numerusform>
            <numerusform>%n nouveaux éléments dans votre boîte de réception</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxList</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Réception</translation>
    </message>
    <message>
        <source>not sent</source>
        <translation>non envoyé</translation>
    </message>
    <message numerus="yes">
        <source>%n consumer(s) still on it</source>
        <translation>
            <numerusform>%n consommateur le lit encore</numerusform>
            <numerusform>%n consommateurs le lisent encore</numerusform>
        </translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>À répondre</translation>
    </message>
    <message>
        <source>Waiting to be sent</source>
        <translation>En attente d&apos;envoi</translation>
    </message>
    <message>
        <source>Answers to mine</source>
        <translation>Réponses aux miennes</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>My requests</source>
        <translation>Mes demandes</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>Répondu</translation>
    </message>
    <message>
        <source>Who is still on the old one</source>
        <translation>Qui lit encore l&apos;ancien</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Traité</translation>
    </message>
</context>
<context>
    <name>mw::ui::InboxPage</name>
    <message>
        <source>Choose my domains…</source>
        <translation>Choisir mes domaines…</translation>
    </message>
    <message>
        <source>Look for news</source>
        <translation>Chercher du nouveau</translation>
    </message>
    <message>
        <source>Inbox settings</source>
        <translation>Réglages de la boîte de réception</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Réception</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour %1</translation>
    </message>
    <message>
        <source>no server, so no requests</source>
        <translation>pas de serveur, donc pas de demandes</translation>
    </message>
    <message>
        <source>as of %1</source>
        <translation>état du %1</translation>
    </message>
    <message>
        <source>as of the last updates</source>
        <translation>état de la dernière mise à jour</translation>
    </message>
    <message>
        <source>The inbox cannot be read</source>
        <translation>La boîte de réception est illisible</translation>
    </message>
    <message>
        <source>Not in Git</source>
        <translation>Hors de Git</translation>
    </message>
    <message>
        <source>Requests travel through a Git server. Choose this folder under File, New repository.</source>
        <translation>Les demandes passent par un serveur Git. Choisissez ce dossier sous Fichier, Nouveau dépôt.</translation>
    </message>
    <message>
        <source>Reading the repository…</source>
        <translation>Lecture du dépôt…</translation>
    </message>
    <message>
        <source>Which domains are yours?</source>
        <translation>Quels domaines sont les vôtres&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing waits.</source>
        <translation>Rien n&apos;attend.</translation>
    </message>
    <message>
        <source>Here you find other domains&apos; requests to change what you read, their answers to yours, new subscribers, and what is about to end.</source>
        <translation>Vous trouvez ici les demandes d&apos;autres domaines pour changer ce que vous lisez, leurs réponses aux vôtres, les nouveaux abonnés et ce qui va prendre fin.</translation>
    </message>
</context>
<context>
    <name>mw::ui::InsightsPanel</name>
    <message>
        <source>Edited %1. Save and publish it like any other change.</source>
        <translation>%1 modifié. Enregistrez-le et publiez-le comme tout autre changement.</translation>
    </message>
    <message>
        <source>Protection is lost</source>
        <translation>La protection se perd</translation>
    </message>
    <message>
        <source>Fresher than the source</source>
        <translation>Plus frais que la source</translation>
    </message>
    <message>
        <source>Deprecated, and in use</source>
        <translation>Déprécié, et utilisé</translation>
    </message>
    <message>
        <source>Retired, and in use</source>
        <translation>Retiré, et utilisé</translation>
    </message>
    <message>
        <source>Types differ</source>
        <translation>Les types diffèrent</translation>
    </message>
    <message>
        <source>No declared consumer</source>
        <translation>Aucun consommateur déclaré</translation>
    </message>
    <message>
        <source>Observed, and not declared</source>
        <translation>Observé, et non déclaré</translation>
    </message>
    <message>
        <source>Expectations not met</source>
        <translation>Attentes non satisfaites</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Cycles</translation>
    </message>
    <message>
        <source>References and files</source>
        <translation>Références et fichiers</translation>
    </message>
    <message>
        <source>The graph shows no problems.</source>
        <translation>Le graphe ne montre aucun problème.</translation>
    </message>
    <message>
        <source>Lost protection, freshness that a source cannot give, deprecated sources, differing types and undeclared dependencies appear here.</source>
        <translation>Protection perdue, fraîcheur qu&apos;une source ne peut donner, sources dépréciées, types différents et dépendances non déclarées apparaissent ici.</translation>
    </message>
    <message>
        <source>and %1 more, which meshwright lint lists</source>
        <translation>et %1 de plus, que liste meshwright lint</translation>
    </message>
    <message>
        <source>Who is on which version</source>
        <translation>Qui est sur quelle version</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 de plus</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Approuvé</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Demandé</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Refusé</translation>
    </message>
    <message>
        <source>Reads %1: %2</source>
        <translation>Lit %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>fields not stated</source>
        <translation>champs non indiqués</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Exige %1</translation>
    </message>
    <message>
        <source>Needs %1, which is not promised</source>
        <translation>A besoin de %1, qui n&apos;est pas promis</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Approuver</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>No request is waiting.</source>
        <translation>Aucune demande en attente.</translation>
    </message>
    <message>
        <source>Select a contract to see who subscribes to it, or to ask for it yourself.</source>
        <translation>Sélectionnez un contrat pour voir ses abonnés, ou pour le demander vous-même.</translation>
    </message>
    <message>
        <source>Unmatched tables in code…</source>
        <translation>Tables non associées…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ItemCard</name>
    <message>
        <source>Move or remove</source>
        <translation>Déplacer ou retirer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Try this rule on the data</source>
        <translation>Essayer cette règle sur les données</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Remove: %1</source>
        <translation>Retirer : %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::LandedRequests</name>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n demande</numerusform>
            <numerusform>%n demandes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::LimitEditor</name>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Limite haute</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineEditor</name>
    <message>
        <source>Separate with commas</source>
        <translation>Séparez par des virgules</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineagePage</name>
    <message>
        <source>Open the catalog</source>
        <translation>Ouvrir le catalogue</translation>
    </message>
    <message>
        <source>Insights</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Subscriptions</source>
        <translation>Abonnements</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Ouvrir dans l&apos;éditeur</translation>
    </message>
    <message>
        <source>Show its quality</source>
        <translation>Montrer sa qualité</translation>
    </message>
    <message>
        <source>Subscribe…</source>
        <translation>S&apos;abonner…</translation>
    </message>
    <message>
        <source>No lineage yet</source>
        <translation>Pas encore de lignage</translation>
    </message>
    <message>
        <source>Contracts and the products that use them appear here, with every dependency between them.</source>
        <translation>Les contrats et les produits qui les utilisent apparaissent ici, avec toutes leurs dépendances.</translation>
    </message>
    <message>
        <source>Subscriptions (%1)</source>
        <translation>Abonnements (%1)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 écrit.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>This cannot be shown</source>
        <translation>Cela ne peut pas être affiché</translation>
    </message>
    <message>
        <source>These have the fewest dependencies, and share a line.</source>
        <translation>Ceux-ci ont le moins de dépendances et partagent une ligne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln dependencies</source>
        <translation>
            <numerusform>%Ln dépendance</numerusform>
            <numerusform>%Ln dépendances</numerusform>
        </translation>
    </message>
    <message>
        <source>The base branch has gained this since your change began.</source>
        <translation>La branche de base a reçu ceci depuis le début de votre modification.</translation>
    </message>
    <message>
        <source>None. Nor was %1 seen to read anything else.</source>
        <translation>Aucune. %1 ne lit rien d’autre, pour autant qu’on le voie.</translation>
    </message>
    <message>
        <source>None. This is what %1 does read:</source>
        <translation>Aucune. Voici ce que lit %1 :</translation>
    </message>
    <message>
        <source>Who breaks</source>
        <translation>Qui casse</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Show in the catalog</source>
        <translation>Voir dans le catalogue</translation>
    </message>
    <message>
        <source>No contract has changed</source>
        <translation>Aucun contrat n’a changé</translation>
    </message>
    <message>
        <source>Edit one, and this shows whom the change reaches.</source>
        <translation>Modifiez-en un pour voir ici qui la modification atteint.</translation>
    </message>
    <message>
        <source>No personal data is marked</source>
        <translation>Aucune donnée personnelle n’est marquée</translation>
    </message>
    <message>
        <source>Classify a column as personal, and this follows it everywhere.</source>
        <translation>Classez une colonne comme personnelle pour la suivre ici partout.</translation>
    </message>
    <message>
        <source>Exporting the picture</source>
        <translation>Export de l’image</translation>
    </message>
    <message>
        <source>There is no picture to export.</source>
        <translation>Il n’y a pas d’image à exporter.</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>Nothing matches</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Clear a filter above, or go back.</source>
        <translation>Retirez un filtre ci-dessus, ou revenez en arrière.</translation>
    </message>
</context>
<context>
    <name>mw::ui::LineageToolbar</name>
    <message>
        <source>Domains</source>
        <translation>Domaines</translation>
    </message>
    <message>
        <source>Fit to view (F)</source>
        <translation>Ajuster à la vue (F)</translation>
    </message>
    <message>
        <source>Find in the graph</source>
        <translation>Chercher dans le graphe</translation>
    </message>
    <message>
        <source>Nothing has that name</source>
        <translation>Rien ne porte ce nom</translation>
    </message>
    <message>
        <source>Domain</source>
        <translation>Domaine</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Statut</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Clear the filters</source>
        <translation>Effacer les filtres</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>All domains</source>
        <translation>Tous les domaines</translation>
    </message>
    <message>
        <source>Who depends on whom?</source>
        <translation>Qui dépend de qui ?</translation>
    </message>
    <message>
        <source>Who breaks</source>
        <translation>Qui casse</translation>
    </message>
    <message>
        <source>Who breaks if it changes?</source>
        <translation>Qui casse s’il change ?</translation>
    </message>
    <message>
        <source>Where from</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Where does this number come from?</source>
        <translation>D’où vient ce chiffre ?</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Données perso.</translation>
    </message>
    <message>
        <source>Where does personal data flow?</source>
        <translation>Où circulent les données personnelles ?</translation>
    </message>
    <message>
        <source>My change</source>
        <translation>Ma modification</translation>
    </message>
    <message>
        <source>Who breaks with my change?</source>
        <translation>Qui ma modification casse-t-elle ?</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Trouver…</translation>
    </message>
    <message>
        <source>Export the picture</source>
        <translation>Exporter l’image</translation>
    </message>
</context>
<context>
    <name>mw::ui::ListEditor</name>
    <message>
        <source>Show more</source>
        <translation>Afficher plus</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Add a promise</source>
        <translation>Ajouter une promesse</translation>
    </message>
</context>
<context>
    <name>mw::ui::LiveImpactPanel</name>
    <message>
        <source>Impact unknown</source>
        <translation>Impact inconnu</translation>
    </message>
    <message>
        <source>Live impact</source>
        <translation>Impact en direct</translation>
    </message>
    <message>
        <source>The file cannot be read at line %1. Correct that first.</source>
        <translation>Le fichier est illisible à la ligne %1. Corrigez d&apos;abord cela.</translation>
    </message>
    <message>
        <source>No contract</source>
        <translation>Sans contrat</translation>
    </message>
    <message>
        <source>Impact shows here while you edit a contract.</source>
        <translation>L&apos;impact s&apos;affiche ici pendant que vous modifiez un contrat.</translation>
    </message>
    <message>
        <source>Allowed, as it is not active yet.</source>
        <translation>Permis, car il n&apos;est pas encore actif.</translation>
    </message>
    <message>
        <source>and %1 more in Review</source>
        <translation>et %1 de plus dans Revue</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revue</translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Revoir et publier</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Who is affected</source>
        <translation>Qui est touché</translation>
    </message>
    <message>
        <source>Compared with %1.</source>
        <translation>Comparé à %1.</translation>
    </message>
    <message>
        <source>A data product</source>
        <translation>Un produit de données</translation>
    </message>
    <message>
        <source>Its ports say what it reads and publishes, so that it is warned of changes.</source>
        <translation>Ses ports disent ce qu&apos;il lit et publie, pour qu&apos;il soit averti des changements.</translation>
    </message>
    <message>
        <source>It depends on</source>
        <translation>Il dépend de</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Aucun changement</translation>
    </message>
    <message>
        <source>The same as %1. As you edit, this shows who would break.</source>
        <translation>Identique à %1. Au fil de vos modifications, ceci montre qui casserait.</translation>
    </message>
    <message>
        <source>%1 asks to use this contract.</source>
        <translation>%1 demande à utiliser ce contrat.</translation>
    </message>
    <message>
        <source>No declared consumer.</source>
        <translation>Aucun consommateur déclaré.</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graphe</translation>
    </message>
    <message>
        <source>No consumer stands in the way.</source>
        <translation>Aucun consommateur n&apos;y fait obstacle.</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Incomplet</translation>
    </message>
    <message>
        <source>What this file changes cannot be judged.</source>
        <translation>Ce que change ce fichier ne peut pas être jugé.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Bloqué</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Consumers</source>
        <translation>Consommateurs</translation>
    </message>
</context>
<context>
    <name>mw::ui::MainWindow</name>
    <message>
        <source>There is no file or folder %1. Check the path.</source>
        <translation>Le fichier ou dossier %1 n&apos;existe pas. Vérifiez le chemin.</translation>
    </message>
    <message>
        <source>Unsaved edits from the last run were restored.</source>
        <translation>Les modifications non enregistrées de la dernière fois ont été restaurées.</translation>
    </message>
    <message>
        <source>Reset the demo?</source>
        <translation>Réinitialiser la démo&#xa0;?</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Save your edits before closing?</source>
        <translation>Enregistrer vos modifications avant de fermer&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>All that you changed and published in it is deleted.</source>
        <translation>Tout ce que vous y avez modifié et publié est supprimé.</translation>
    </message>
    <message>
        <source>Making the demo</source>
        <translation>Création de la démo</translation>
    </message>
    <message>
        <source>Open or create a repository first, and drop the workbook then.</source>
        <translation>Ouvrez ou créez d’abord un dépôt, puis déposez le classeur.</translation>
    </message>
</context>
<context>
    <name>mw::ui::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
</context>
<context>
    <name>mw::ui::MatrixView</name>
    <message>
        <source>Dependencies of %1 on %2: %3</source>
        <translation>Dépendances de %1 envers %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Suppliers in rows, consumers in columns</source>
        <translation>Fournisseurs en lignes, consommateurs en colonnes</translation>
    </message>
    <message>
        <source>Arrow keys move between the cells that are not empty. Enter on a name opens its domain.</source>
        <translation>Les flèches passent d’une cellule non vide à l’autre. Entrée sur un nom ouvre son domaine.</translation>
    </message>
    <message>
        <source>Supplies %L1, uses %L2</source>
        <translation>Fournit %L1, utilise %L2</translation>
    </message>
    <message>
        <source>Closes a cycle</source>
        <translation>Ferme un cycle</translation>
    </message>
</context>
<context>
    <name>mw::ui::Menus</name>
    <message>
        <source>Search or run a command…</source>
        <translation>Chercher ou lancer une commande…</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Ouvrir la démo</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>A Git repository or a plain folder that holds contracts.</source>
        <translation>Un dépôt Git ou un simple dossier contenant des contrats.</translation>
    </message>
    <message>
        <source>Open a folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>Clone a repository…</source>
        <translation>Cloner un dépôt…</translation>
    </message>
    <message>
        <source>Get your company&apos;s contracts from its Git server.</source>
        <translation>Obtenez les contrats de votre entreprise depuis son serveur Git.</translation>
    </message>
    <message>
        <source>New repository…</source>
        <translation>Nouveau dépôt…</translation>
    </message>
    <message>
        <source>Start from nothing, with sensible rules.</source>
        <translation>Partez de zéro, avec des règles sensées.</translation>
    </message>
    <message>
        <source>Catalog</source>
        <translation>Catalogue</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Lignage</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualité</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revue</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>Dé&amp;pôt</translation>
    </message>
    <message>
        <source>Read the files again</source>
        <translation>Relire les fichiers</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Ouvrir un dépôt récent</translation>
    </message>
    <message>
        <source>Close repository</source>
        <translation>Fermer le dépôt</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par un modèle)</translation>
    </message>
    <message>
        <source>The language changes when you next start Meshwright.</source>
        <translation>La langue changera au prochain lancement de Meshwright.</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>Faire la visite</translation>
    </message>
    <message>
        <source>Reset the demo…</source>
        <translation>Réinitialiser la démo…</translation>
    </message>
    <message>
        <source>About Meshwright</source>
        <translation>À propos de Meshwright</translation>
    </message>
    <message>
        <source>Meshwright %1

Edit, check and publish data contracts.
It opens a connection only when you ask for one.</source>
        <translation>Meshwright %1

Modifier, vérifier et publier des contrats de données.
Il n&apos;ouvre une connexion qu&apos;à votre demande.

Les textes français ont été traduits par un modèle de langue.</translation>
    </message>
    <message>
        <source>Run checks on the data</source>
        <translation>Contrôler les données</translation>
    </message>
    <message>
        <source>Review and publish</source>
        <translation>Revoir et publier</translation>
    </message>
    <message>
        <source>Policy and rules…</source>
        <translation>Politique et règles…</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Open the large demo</source>
        <translation>Ouvrir la grande démo</translation>
    </message>
    <message>
        <source>A made-up company of 50 domains, 1,000 contracts and 200 dashboards.</source>
        <translation>Une entreprise fictive de 50 domaines, 1 000 contrats et 200 tableaux de bord.</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>Réception</translation>
    </message>
    <message>
        <source>Ask the consumers…</source>
        <translation>Demander aux consommateurs…</translation>
    </message>
    <message>
        <source>My domains…</source>
        <translation>Mes domaines…</translation>
    </message>
    <message>
        <source>A retail company with seven domains in two repositories. Try anything: nothing leaves this computer.</source>
        <translation>Une enseigne de sept domaines dans deux dépôts. Essayez tout : rien ne quitte cet ordinateur.</translation>
    </message>
    <message>
        <source>Other repositories…</source>
        <translation>Autres dépôts…</translation>
    </message>
    <message>
        <source>E&amp;nforce</source>
        <translation>Appli&amp;quer</translation>
    </message>
    <message>
        <source>Open a signed release…</source>
        <translation>Ouvrir une version signée…</translation>
    </message>
    <message>
        <source>Set up CI…</source>
        <translation>Configurer la CI…</translation>
    </message>
    <message>
        <source>Emptying the cache</source>
        <translation>Vidage du cache</translation>
    </message>
    <message>
        <source>The cache is empty, which has freed %1. Each repository is read in full when you next open it.</source>
        <translation>Le cache est vide, ce qui a libéré %1. Chaque dépôt sera lu en entier à sa prochaine ouverture.</translation>
    </message>
    <message>
        <source>Empty the cache</source>
        <translation>Vider le cache</translation>
    </message>
</context>
<context>
    <name>mw::ui::MyContracts</name>
    <message>
        <source>Your contracts</source>
        <translation>Vos contrats</translation>
    </message>
</context>
<context>
    <name>mw::ui::MyDomainsButton</name>
    <message>
        <source>No domain</source>
        <translation>Aucun domaine</translation>
    </message>
    <message>
        <source>Your domains: %1</source>
        <translation>Vos domaines&#xa0;: %1</translation>
    </message>
    <message>
        <source>My domains…</source>
        <translation>Mes domaines…</translation>
    </message>
    <message>
        <source>Act as %1</source>
        <translation>Agir en tant que %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::NewColumnBox</name>
    <message>
        <source>Type a new column&apos;s name, then Enter</source>
        <translation>Tapez le nom d&apos;une nouvelle colonne, puis Entrée</translation>
    </message>
    <message>
        <source>New column</source>
        <translation>Nouvelle colonne</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Ajouter une colonne</translation>
    </message>
</context>
<context>
    <name>mw::ui::OtherEdits</name>
    <message numerus="yes">
        <source>%n further file(s) with unsaved edits.</source>
        <translation>
            <numerusform>%n autre fichier avec des modifications non enregistrées.</numerusform>
            <numerusform>%n autres fichiers avec des modifications non enregistrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revue</translation>
    </message>
    <message>
        <source>Save all</source>
        <translation>Tout enregistrer</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Discard the edits to these files?</source>
        <translation>Abandonner les modifications de ces fichiers ?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>mw::ui::Panels</name>
    <message>
        <source>Column details</source>
        <translation>Détails de la colonne</translation>
    </message>
    <message>
        <source>Live impact</source>
        <translation>Impact en direct</translation>
    </message>
    <message>
        <source>List of problems</source>
        <translation>Liste des problèmes</translation>
    </message>
</context>
<context>
    <name>mw::ui::PathEditor</name>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
</context>
<context>
    <name>mw::ui::PreviewDialog</name>
    <message>
        <source>Remarks</source>
        <translation>Remarques</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>The preview appears here.</source>
        <translation>L&apos;aperçu apparaît ici.</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>There is no contract to work on. Create or import one first.</source>
        <translation>Il n&apos;y a pas de contrat sur lequel travailler. Créez-en ou importez-en d&apos;abord un.</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>En cours…</translation>
    </message>
</context>
<context>
    <name>mw::ui::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Fix it</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>No mistakes in this file</source>
        <translation>Aucune erreur dans ce fichier</translation>
    </message>
</context>
<context>
    <name>mw::ui::ProfileView</name>
    <message>
        <source>Profile the data</source>
        <translation>Profiler les données</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>How the values are spread</source>
        <translation>La répartition des valeurs</translation>
    </message>
    <message>
        <source>Object to profile</source>
        <translation>Objet à profiler</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reading the data…</source>
        <translation>Lecture des données…</translation>
    </message>
    <message>
        <source>The data could not be profiled</source>
        <translation>Les données n&apos;ont pas pu être profilées</translation>
    </message>
    <message>
        <source>See what is in the data</source>
        <translation>Voir ce que contiennent les données</translation>
    </message>
    <message>
        <source>A profile counts nulls and distinct values, finds ranges, and offers the rules that the data already keeps.</source>
        <translation>Un profil compte les valeurs nulles et distinctes, trouve les plages, et propose les règles que les données respectent déjà.</translation>
    </message>
    <message>
        <source>%1 (%2); rows: %3</source>
        <translation>%1 (%2)&#xa0;; lignes&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>%1 to %2 characters</source>
        <translation>%1 à %2 caractères</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Nulls</source>
        <translation>Nulles</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distinctes</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>%1: its values are masked</source>
        <translation>%1&#xa0;: ses valeurs sont masquées</translation>
    </message>
    <message>
        <source>%1, on average %2</source>
        <translation>%1, en moyenne %2</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>The data keeps these rules</source>
        <translation>Les données respectent ces règles</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add: %1</source>
        <translation>Ajouter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Added to the contract, not yet saved: %1</source>
        <translation>Ajouté au contrat, pas encore enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Length: %1</source>
        <translation>Longueur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityChart</name>
    <message>
        <source>Nothing to chart</source>
        <translation>Rien à tracer</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limite</translation>
    </message>
    <message>
        <source>Day of the run</source>
        <translation>Jour de l’exécution</translation>
    </message>
    <message>
        <source>Time of the run</source>
        <translation>Heure de l’exécution</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityContractList</name>
    <message>
        <source>Find a contract</source>
        <translation>Chercher un contrat</translation>
    </message>
    <message>
        <source>Contracts</source>
        <translation>Contrats</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>Pas encore contrôlé</translation>
    </message>
</context>
<context>
    <name>mw::ui::QualityPage</name>
    <message>
        <source>No contract to check</source>
        <translation>Aucun contrat à contrôler</translation>
    </message>
    <message>
        <source>Here data is checked against a contract. Create or import one in the catalog first.</source>
        <translation>Les données sont ici contrôlées par rapport à un contrat. Créez-en ou importez-en d&apos;abord un dans le catalogue.</translation>
    </message>
    <message>
        <source>Go to the catalog</source>
        <translation>Aller au catalogue</translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation>Contrôler</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Contrôles</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Tendances</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Quarantine rows…</source>
        <translation>Mettre des lignes en quarantaine…</translation>
    </message>
    <message>
        <source>Compare with another feed…</source>
        <translation>Comparer à un autre flux…</translation>
    </message>
    <message>
        <source>Copy the SQL for a scheduler</source>
        <translation>Copier le SQL pour un ordonnanceur</translation>
    </message>
    <message>
        <source>No check ran</source>
        <translation>Aucun contrôle exécuté</translation>
    </message>
    <message>
        <source>Does the data keep this contract?</source>
        <translation>Les données respectent-elles ce contrat&#xa0;?</translation>
    </message>
    <message>
        <source>Data and drift (%1)</source>
        <translation>Données et dérive (%1)</translation>
    </message>
    <message>
        <source>Allow and run</source>
        <translation>Autoriser et lancer</translation>
    </message>
    <message>
        <source>This is an earlier run.</source>
        <translation>Ceci est une exécution antérieure.</translation>
    </message>
    <message>
        <source>Show the last</source>
        <translation>Afficher la dernière</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>The run was not kept: %1</source>
        <translation>L&apos;exécution n&apos;a pas été conservée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Data to check</source>
        <translation>Données à contrôler</translation>
    </message>
    <message>
        <source>This contract has no schema to check a file against. Add an object to it first.</source>
        <translation>Ce contrat n&apos;a pas de schéma pour contrôler un fichier. Ajoutez-lui d&apos;abord un objet.</translation>
    </message>
    <message>
        <source>Which object does the file hold?</source>
        <translation>Quel objet le fichier contient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Folder for the valid and the rejected rows</source>
        <translation>Dossier des lignes valides et rejetées</translation>
    </message>
    <message>
        <source>Replace the files of an earlier quarantine in this folder?</source>
        <translation>Remplacer les fichiers d&apos;une quarantaine antérieure dans ce dossier&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Written to %1. Valid rows: %2. Rejected rows, with their reasons: %3.</source>
        <translation>Écrit dans %1. Lignes valides&#xa0;: %2. Lignes rejetées, avec leurs motifs&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Sorting the rows</source>
        <translation>Tri des lignes</translation>
    </message>
    <message>
        <source>The statements are on the clipboard.</source>
        <translation>Les requêtes sont dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Check every contract on this server</source>
        <translation>Vérifier chaque contrat sur ce serveur</translation>
    </message>
    <message>
        <source>Its checks run in its own repository.</source>
        <translation>Ses contrôles s’exécutent dans son propre dépôt.</translation>
    </message>
    <message>
        <source>What its owners share is shown here once you get updates.</source>
        <translation>Ce que ses responsables partagent s’affiche ici une fois les mises à jour récupérées.</translation>
    </message>
    <message>
        <source>This run is out of date: too old, or the contract or its data has changed.</source>
        <translation>Cette exécution est périmée : trop ancienne, ou le contrat ou ses données ont changé.</translation>
    </message>
    <message>
        <source>No quarantine was written. %1</source>
        <translation>Aucune quarantaine n’a été écrite. %1</translation>
    </message>
    <message>
        <source>Checking every contract</source>
        <translation>Vérification de chaque contrat</translation>
    </message>
    <message>
        <source>Sharing lets everyone see the counts and rule ids, and no value.</source>
        <translation>Le partage montre à tous les décomptes et les identifiants de règle, mais aucune valeur.</translation>
    </message>
    <message>
        <source>Share the results</source>
        <translation>Partager les résultats</translation>
    </message>
    <message>
        <source>Save the results as a workbook…</source>
        <translation>Enregistrer les résultats comme classeur…</translation>
    </message>
    <message>
        <source>Run its checks on one of its servers, or drop a CSV, Excel, JSON, Parquet or Avro file here.</source>
        <translation>Lancez ses vérifications sur l’un de ses serveurs, ou déposez ici un fichier CSV, Excel, JSON, Parquet ou Avro.</translation>
    </message>
    <message>
        <source>Data (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.ndjson *.parquet *.avro *.duckdb *.gz);;All files (*)</source>
        <translation>Données (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.ndjson *.parquet *.avro *.duckdb *.gz);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading the spreadsheet</source>
        <translation>Lecture du classeur</translation>
    </message>
    <message>
        <source>Which sheet holds the data?</source>
        <translation>Quelle feuille contient les données ?</translation>
    </message>
    <message>
        <source>There are no results yet. Run the checks first.</source>
        <translation>Il n’y a pas encore de résultats. Lancez d’abord les vérifications.</translation>
    </message>
</context>
<context>
    <name>mw::ui::RepositoryView</name>
    <message>
        <source>Search or run a command</source>
        <translation>Chercher ou lancer une commande</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>mw::ui::ReviewPage</name>
    <message>
        <source>Changes</source>
        <translation>Changements</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Your changes</source>
        <translation>Vos changements</translation>
    </message>
    <message>
        <source>What to review: your changes, or any branch, tag or commit</source>
        <translation>Quoi examiner&#xa0;: vos changements, ou toute branche, tag ou commit</translation>
    </message>
    <message>
        <source>The base branch</source>
        <translation>La branche de base</translation>
    </message>
    <message>
        <source>What to compare with: any branch, tag or commit</source>
        <translation>À quoi comparer&#xa0;: toute branche, tag ou commit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export report…</source>
        <translation>Exporter le rapport…</translation>
    </message>
    <message>
        <source>against</source>
        <translation>par rapport à</translation>
    </message>
    <message>
        <source>Policy…</source>
        <translation>Politique…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>In this change</source>
        <translation>Dans ce changement</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Fichiers modifiés</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Rien à examiner</translation>
    </message>
    <message>
        <source>Open the catalog</source>
        <translation>Ouvrir le catalogue</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Pas de verdict</translation>
    </message>
    <message>
        <source>The review could not run</source>
        <translation>La revue n&apos;a pas pu s&apos;exécuter</translation>
    </message>
    <message>
        <source>Nothing counts as checked until it has.</source>
        <translation>D&apos;ici là, rien ne compte comme vérifié.</translation>
    </message>
    <message>
        <source>Publish a part…</source>
        <translation>Publier une partie…</translation>
    </message>
    <message>
        <source>Edit a contract, and this page shows what changes, who is affected and whether it may be published. Or choose another branch above.</source>
        <translation>Modifiez un contrat, et cette page montre ce qui change, qui est touché et si l&apos;on peut publier. Ou choisissez une autre branche ci-dessus.</translation>
    </message>
    <message>
        <source>Elsewhere in the repository</source>
        <translation>Ailleurs dans le dépôt</translation>
    </message>
    <message>
        <source>Now at %1.</source>
        <translation>Désormais en %1.</translation>
    </message>
    <message>
        <source>Open a pull request</source>
        <translation>Ouvrir une pull request</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exporter le rapport</translation>
    </message>
    <message>
        <source>Web page (*.html);;Markdown (*.md)</source>
        <translation>Page web (*.html);;Markdown (*.md)</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 écrit.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Écriture du rapport</translation>
    </message>
    <message>
        <source>Not published yet</source>
        <translation>Pas encore publié</translation>
    </message>
    <message>
        <source>Get updates</source>
        <translation>Mettre à jour</translation>
    </message>
    <message>
        <source>Send my answer…</source>
        <translation>Envoyer ma réponse…</translation>
    </message>
    <message>
        <source>Send the amendment…</source>
        <translation>Envoyer la modification…</translation>
    </message>
    <message>
        <source>Ask %1…</source>
        <translation>Demander à %1…</translation>
    </message>
    <message>
        <source>Ask the consumers…</source>
        <translation>Demander aux consommateurs…</translation>
    </message>
</context>
<context>
    <name>mw::ui::RunBar</name>
    <message>
        <source>Connection…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>Rows, time and limits…</source>
        <translation>Lignes, instant et limites…</translation>
    </message>
    <message>
        <source>Run checks</source>
        <translation>Contrôler</translation>
    </message>
    <message>
        <source>Data to check</source>
        <translation>Données à contrôler</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progression</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>%1, stale</source>
        <translation>%1, périmé</translation>
    </message>
    <message>
        <source>%1, in part</source>
        <translation>%1, en partie</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Let everyone see this result: counts and rule ids, and no value</source>
        <translation>Montrer ce résultat à tous : décomptes et identifiants de règle, mais aucune valeur</translation>
    </message>
    <message>
        <source>Not checked here</source>
        <translation>Non vérifié ici</translation>
    </message>
    <message>
        <source>%1, a trial</source>
        <translation>%1, un essai</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaGrid</name>
    <message>
        <source>Tables and columns</source>
        <translation>Tables et colonnes</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaModel</name>
    <message>
        <source>each item</source>
        <translation>chaque élément</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valeur</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Unique</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Stocké comme</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Classification</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
</context>
<context>
    <name>mw::ui::SchemaPane</name>
    <message>
        <source>No tables yet</source>
        <translation>Pas encore de table</translation>
    </message>
    <message>
        <source>Add a table</source>
        <translation>Ajouter une table</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>Add a field inside</source>
        <translation>Ajouter un champ dedans</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Copy as spreadsheet rows</source>
        <translation>Copier comme lignes de tableur</translation>
    </message>
    <message>
        <source>Paste rows from a spreadsheet</source>
        <translation>Coller des lignes d&apos;un tableur</translation>
    </message>
    <message>
        <source>Set for all selected</source>
        <translation>Définir pour toute la sélection</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>Autres commandes</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter the columns</source>
        <translation>Filtrer les colonnes</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Remove columns</source>
        <translation>Supprimer les colonnes</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Paste columns</source>
        <translation>Coller des colonnes</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>A column of this type has no fields. Make it a group of fields first.</source>
        <translation>Une colonne de ce type n&apos;a pas de champs. Faites-en d&apos;abord un groupe de champs.</translation>
    </message>
    <message>
        <source>List the tables, topics or files that you deliver, and their columns.</source>
        <translation>Énumérez les tables, topics ou fichiers que vous livrez, et leurs colonnes.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Paste rows</source>
        <translation>Coller des lignes</translation>
    </message>
    <message>
        <source>Adds a column for each row that you have copied from a spreadsheet</source>
        <translation>Ajoute une colonne par ligne copiée depuis un tableur</translation>
    </message>
    <message>
        <source>From a file or table…</source>
        <translation>D&apos;un fichier ou d&apos;une table…</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) pasted.</source>
        <translation>
            <numerusform>%n ligne collée.</numerusform>
            <numerusform>%n lignes collées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>mw::ui::SectionBar</name>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
</context>
<context>
    <name>mw::ui::SentenceRow</name>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Change the comparison</source>
        <translation>Modifier la comparaison</translation>
    </message>
</context>
<context>
    <name>mw::ui::ShapeForm</name>
    <message>
        <source>Fewer fields</source>
        <translation>Moins de champs</translation>
    </message>
    <message>
        <source>More fields</source>
        <translation>Plus de champs</translation>
    </message>
    <message>
        <source>Also written here, and kept as it is: %1</source>
        <translation>Aussi écrit ici, et gardé tel quel&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::SharedResults</name>
    <message>
        <source>A source has failed. %1</source>
        <translation>Une source est en échec. %1</translation>
    </message>
    <message>
        <source>Sharing the results</source>
        <translation>Partage des résultats</translation>
    </message>
</context>
<context>
    <name>mw::ui::SheetView</name>
    <message>
        <source>Read this sheet</source>
        <translation>Lire cette feuille</translation>
    </message>
    <message>
        <source>What each column means</source>
        <translation>Le sens de chaque colonne</translation>
    </message>
    <message>
        <source>The sheet</source>
        <translation>La feuille</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Feuilles</translation>
    </message>
    <message>
        <source>Header in row</source>
        <translation>Ligne d’en-tête</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>What column %1 means</source>
        <translation>Le sens de la colonne %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::StartPage</name>
    <message>
        <source>Change a data contract, and know who breaks before you publish.</source>
        <translation>Modifiez un contrat de données, et sachez qui casse avant de publier.</translation>
    </message>
    <message>
        <source>Recent repositories</source>
        <translation>Dépôts récents</translation>
    </message>
</context>
<context>
    <name>mw::ui::StatusFigures</name>
    <message>
        <source>Reading the repository…</source>
        <translation>Lecture du dépôt…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contract(s)</source>
        <translation>
            <numerusform>%Ln contrat</numerusform>
            <numerusform>%Ln contrats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln product(s)</source>
        <translation>
            <numerusform>%Ln produit</numerusform>
            <numerusform>%Ln produits</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %L1; meshwright lint lists all.</source>
        <translation>Voici les %L1 premiers ; meshwright lint les liste tous.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Endroit</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Constat</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Constats</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repository(s)</source>
        <translation>
            <numerusform>%Ln dépôt</numerusform>
            <numerusform>%Ln dépôts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mw::ui::TablesDialog</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Lecteurs</translation>
    </message>
    <message>
        <source>What is known</source>
        <translation>Ce que l&apos;on sait</translation>
    </message>
    <message>
        <source>Read in</source>
        <translation>Lue dans</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>It is this</source>
        <translation>C&apos;est celle-ci</translation>
    </message>
    <message>
        <source>It is no contract&apos;s</source>
        <translation>Elle n&apos;est d&apos;aucun contrat</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>Voir le code</translation>
    </message>
    <message>
        <source>Tables in code</source>
        <translation>Tables dans le code</translation>
    </message>
    <message>
        <source>Find a table</source>
        <translation>Chercher une table</translation>
    </message>
    <message>
        <source>Contract</source>
        <translation>Contrat</translation>
    </message>
    <message>
        <source>Choose a contract</source>
        <translation>Choisir un contrat</translation>
    </message>
    <message>
        <source>Code reads these tables, and they are not firmly any contract&apos;s. What you say here goes into meshwright.yaml; save and publish it like any other change.</source>
        <translation>Du code lit ces tables, et elles ne sont avec certitude d&apos;aucun contrat. Ce que vous indiquez ici va dans meshwright.yaml ; enregistrez-le et publiez-le comme toute modification.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Every table that code reads is matched.</source>
        <translation>Chaque table lue par du code est associée.</translation>
    </message>
    <message>
        <source>The first %1 of %2. Type to find others.</source>
        <translation>Les %1 premières sur %2. Tapez pour en trouver d&apos;autres.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>Map the table %1</source>
        <translation>Associer la table %1</translation>
    </message>
</context>
<context>
    <name>mw::ui::Tour</name>
    <message>
        <source>Tour, %1 of %2.</source>
        <translation>Visite, %1 sur %2.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Terminer la visite</translation>
    </message>
    <message>
        <source>You own the sales domain of a retailer. The catalog shows what every domain promises, and what needs attention.</source>
        <translation>Vous êtes responsable du domaine sales d’un détaillant. Le catalogue montre ce que promet chaque domaine, et ce qui demande de l’attention.</translation>
    </message>
    <message>
        <source>Press Delete to remove order_total. The panel on the right names who would break, and Graph draws it. Next brings the column back.</source>
        <translation>Appuyez sur Suppr pour retirer order_total. Le panneau de droite dit qui casserait, et « Graphe » le dessine. « Suivant » rétablit la colonne.</translation>
    </message>
    <message>
        <source>This is everyone who depends on order_total. Choose one in the list to light its path.</source>
        <translation>Voici tous ceux qui dépendent d’order_total. Choisissez-en un dans la liste pour éclairer son chemin.</translation>
    </message>
    <message>
        <source>The other way round: where the board&apos;s net revenue comes from, with the formula of each step.</source>
        <translation>Dans l’autre sens : d’où vient le revenu net du conseil, avec la formule de chaque étape.</translation>
    </message>
    <message>
        <source>The shipments have failed their checks for days. Trends shows the last month.</source>
        <translation>Les expéditions échouent à leurs contrôles depuis des jours. « Tendances » montre le dernier mois.</translation>
    </message>
    <message>
        <source>Instead of deleting order_total, the tour has deprecated it with 60 days of notice. That breaks nobody, so it can go out.</source>
        <translation>Au lieu de supprimer order_total, la visite l’a déprécié avec 60 jours de préavis. Cela ne casse personne et peut donc partir.</translation>
    </message>
    <message>
        <source>Publish it…</source>
        <translation>Le publier…</translation>
    </message>
    <message>
        <source>Bring order_total back</source>
        <translation>Rétablir order_total</translation>
    </message>
    <message>
        <source>Deprecate order_total</source>
        <translation>Déprécier order_total</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Your other changes cannot go out yet, and this page says why. Undo them, or reset the demo in the Help menu.</source>
        <translation>Vos autres modifications ne peuvent pas encore partir, et cette page dit pourquoi. Annulez-les, ou réinitialisez la démo dans le menu Aide.</translation>
    </message>
    <message>
        <source>Published. Every consumer of order_total now sees its sunset. For the other side of a change, open the Inbox: catalog asks you to agree to one. At the top right you can then act as them.</source>
        <translation>Publié. Chaque consommateur de order_total voit maintenant sa date de retrait. Pour l&apos;autre côté d&apos;un changement, ouvrez Réception&#xa0;: catalog vous demande votre accord. En haut à droite, vous pouvez ensuite agir en son nom.</translation>
    </message>
</context>
<context>
    <name>mw::ui::TrendsView</name>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>A check against its limit</source>
        <translation>Un contrôle face à sa limite</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Did not pass</source>
        <translation>Non réussi</translation>
    </message>
    <message>
        <source>Unusual jump</source>
        <translation>Saut inhabituel</translation>
    </message>
    <message>
        <source>Outside the limit</source>
        <translation>Hors limite</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>En retard</translation>
    </message>
    <message>
        <source>Checks passed</source>
        <translation>Contrôles réussis</translation>
    </message>
    <message>
        <source>Age of the newest row</source>
        <translation>Âge de la ligne la plus récente</translation>
    </message>
    <message>
        <source>Whose runs</source>
        <translation>Quelles exécutions</translation>
    </message>
    <message>
        <source>Runs on this computer</source>
        <translation>Exécutions sur cet ordinateur</translation>
    </message>
    <message>
        <source>Shared results</source>
        <translation>Résultats partagés</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>Promesses</translation>
    </message>
    <message>
        <source>None is stated.</source>
        <translation>Rien n&apos;est indiqué.</translation>
    </message>
</context>
<context>
    <name>mw::ui::TypedEditor</name>
    <message>
        <source>“%1” is no value for “%2”. %3</source>
        <translation>« %1 » n&apos;est pas une valeur pour « %2 ». %3</translation>
    </message>
</context>
<context>
    <name>mw::ui::YamlPane</name>
    <message>
        <source>YAML text</source>
        <translation>Texte YAML</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Résultat précédent</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Résultat suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Résultats&#xa0;: %1</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
</context>
</TS>
