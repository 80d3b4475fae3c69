"""What launchers and loggers put before a message. No pattern tells digits apart."""

from auditor.logtext.stamps import OTHER_STAMP, STAMP
from auditor.patterns import lazy

_HOST = (
    r"localhost|\d{1,3}(?:\.\d{1,3}){3}|[a-zA-Z]{1,20}(?:[-.][a-zA-Z0-9]{1,20}){1,6}(?<=\d)"
    r"|(?:node|worker|host|server|master|compute|dgx|cn|gn)\d+|[a-z]{1,12}\d{3,}|gpu\d\d"
)
_SCALAR = r"[-+]?\.?\d[\d.e+-]*+(?!%\||/\d|[a-f])|(?i:true|false|none|null)\b"
# Wrappers that name the printing process, and wrappers that only a collector added.
_ORIGIN = (
    r"\[(?i:rank|default|gpu|process|proc|worker)[ :_=-]{0,2}\d+(?:/\d+)?\]:?"
    r"|\[\d+,\d+\]<std(?:out|err)>:"
    r"| {0,4}\d{1,4}:(?= |$)|\d{1,3} \|(?= \d{4}-\d\d-\d\d \S+ - [A-Z])"
    r"|\((?:[\w.:]+ )?pid=\d*[^()]{0,60}\)|\((?:raylet|autoscaler)[^()]{0,60}\)"
    r"|[A-Za-z][\w.-]{0,60}[-_]\d{1,3} +\|(?! *[-+]?[\d.]+ *(?:\||$))"
    r"|\[pod/[\w./-]+\]"
    rf"|(?:{_HOST}):(?= (?! *(?:{_SCALAR}))|$)"
)
_COLLECTOR = (
    r"(?:[^\t]{1,80}\t[^\t]{1,80}\t)?\d{4}-\d\d-\d\dT[\d:.]{8,20}(?:Z|[+-]\d\d:\d\d)"
    r"(?: std(?:out|err) [FP])?(?= |$)"
    r"|\d{13} [\w.:-]+ (?:info|error|debug|warning)(?= |$)"
    r"|\d+\.\ds[ \t]\d+(?=[ \t]|$)"
    r"|\[\d\d:\d\d:\d\d\][ iWE]:\t+ ?\[Step \d+/\d+\]|Step #\d+ - \"[^\"]{1,60}\":"
)
WRAPPER = lazy(rf"(?:(?P<origin>{_ORIGIN})|{_COLLECTOR}|(?P<quote>>(?= |$)))[ \t]?")

_LEVEL = r"(?:INFO|WARNING|WARN|DEBUG|ERROR|CRITICAL|FATAL|NOTICE|SUCCESS|TRAIN|EVAL)\b"
_NAME = r"[A-Za-z_][\w.]{0,80}+"
_PLACE = (
    r"(?!\S*-packages)[\w./-]{1,120}\.(?:py|cc|cpp|cu|h)(?:\[line:\d+\]"
    r"|[:(#, ]{1,6}(?:line:? ?)?\d+\)?(?::\w+(?=[\])]| [-\[]| [A-Z]{4})| \d+(?=\])| - \w+\(\) ?)?)"
)
_NOT_PROGRESS = r"(?![^\]]{0,100}?(?i:epoch|iter(?:ation)?|step|loss|eta\b)[^a-zA-Z_.]{0,8}\d)"
# Each copy of STAMP in a pattern adds milliseconds to every start.
_PART_OF_A_STAMP = r"\d:\d\d:\d\d|(?:[-/.a-z] ?\d\d?|\d{4})(?:[T_-]|,? {1,2})\d\d:\d\d(?![:\d<])"
_BRACKETED = (
    rf"\[{_NOT_PROGRESS}(?=[^\]]{{0,60}}?(?:{_PART_OF_A_STAMP}|{_LEVEL}))(?:[^\[\]]"
    r"|\[\w*\]){1,140}+\]"
)
_GAP = r"(?: {0,12}(?:--|-|\||::?|>>|[;,](?= [A-Z]{4})) {0,12}|[ \t]{0,12})"
# Whatever stands between a stamp and a plain level is the logger's, whichever fields it has.
_TO_THE_LEVEL = (
    r"(?:(?!(?i:epoch|iter|step|loss)\W{1,3}\d| --?[A-Za-z]|[a-z]: |\d\.\d|\w [a-z]+ [a-z]+ [a-z])"
    r"[\w .:/\\{}#|;,<-]){1,100}?"
    r"(?<![A-Za-z_])(?<!NCCL )(?:INFO|DEBUG|WARNING)\b[\]>;,]?(?![=_])"
)
_FIRST = (
    rf"[IWEF]\d{{4}}(?:\d{{4}})? [\d:.]{{8,20}}(?: +[\w.]++(?= )){{0,2}}(?= \S+:\d+\])"
    r"(?: (?!\S*lib/python)\S+)?"
    r"|(?:[\d-]{10} )?[\d:.]{8,20}: [IWEF] \S{1,200}:\d+\]"
    r"|(?:DLL|Training:) \d[\d:., -]{18,25} ?-(?: PARAMETER)?"
    rf"|{OTHER_STAMP}|\[ *\d+\.\d+s\]|\[\d{{10}}\.\d+\]|\[\d\d:\d\d\](?= )|\[\d{{4}}-\d\d-\d\d\]"
    rf"|[\[(]\w+\.py[: ]+\d+[\])]|{_LEVEL}(?=  \w| \w+\.py:)"
    rf"| {{0,8}}{_BRACKETED}|(?:\[[A-Za-z][\w.:/-]{{0,60}}\] )?{STAMP}"
    rf"|{_LEVEL}:{_NAME}(?=:)|{_LEVEL} \w{{1,20}}(?= \d{{4}}-\d\d-)"
    rf"| {{10,40}}{_LEVEL}(?= {{2}})"
    rf"|(?:(?:\[\w{{1,20}}\]|{_NAME})(?: - | ))?(?:{_LEVEL}(?!:$)(?= ?[-:|(\[]| +\d)"
    rf"|{STAMP}(?= - ))"
)
# transformers 5 puts its name, and nothing else, before each message.
_LIBRARY = r"\[transformers\](?: |$)"
_FURTHER = (
    rf"{_BRACKETED}|\(?{STAMP}\)?|{_LEVEL}|(?:\[ {{0,20}}|\()?{_PLACE}(?:\] \(\d+/\d+\)|[\])])?"
    rf"|\[{_NOT_PROGRESS} ?(?:[A-Za-z_][\w.:/ -]{{0,60}}+|\d{{4,}}(?=\] *[-\[]))\]"
    r"|\([\w.]{1,60}:\d+(?::\w+)?\)"
    rf"|(?:{_NAME}:[\w<>]+|[a-z_]++\.{_NAME}):\d+(?= -)|(?<=- )(?:rank )?\d+(?= - \D)"
    r"|(?<=INFO:)(?:__main__|root)(?=:)"
    rf"|[\w./\\-]{{1,200}}+(?={_GAP}\[?{_LEVEL})"
    rf"|(?<=[-|] ){_NAME}(?= +[-|] (?! *-?\d+\.\d+(?: |$)))"
    r"|copypaste(?=: )|(?<=[OGR] )(?:train|trainer|training|main|utils|engine|logger)(?=: [A-Za-z])"
    r"|(?<= )(?!(?:cfg|args|opt)\.)(?:__main__|root|[a-z_]+(?:\.[a-z_0-9]+)+)(?=:? (?!= ))"
)
HEADER = lazy(
    rf"{_LIBRARY}|"
    rf"(?:{_FIRST})(?:(?<=[\d\]M])(?<!INFO\]){_TO_THE_LEVEL})?(?:{_GAP}(?:{_FURTHER})){{0,8}}+"
    r"(?: {0,8}(?:--|-|\||>>)(?= |$)|(?<=INFO)-(?!-)| ?::?)?(?:(?<=INFO) {5}(?! )|[ \t])?"
)

RANK = lazy(r"(?i)(?:rank|default|gpu|process|proc|worker)[ :_=-]{0,2}(\d+)|,(\d+)\]<")
ANY_NUMBER = lazy(r"(\d+)\D*$")

# Rich and its kin put the source of a record after it.
SOURCE_COLUMN = lazy(r"(?<! ) {2,}+\(?[\w:.]{1,80}\.py:\d+\)?$")
