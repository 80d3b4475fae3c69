"""Telling echoed source code from what the code printed."""

from auditor.patterns import lazy

_SOURCE = lazy(
    r"\s*+(?:(?:print\w*|log\w*|_?logger\.\w+|logging\.\w+|warnings\.warn|self\.[\w.]+|parser\.\w+"
    r"|assert|raise \w+)\(|return [\w.]+[(\[]|(?:def|class) \w+[(:]"
    r"|(?:if|elif|while|for|with) .*:$|# [A-Za-z]+ [a-z]"
    r"|f?\"[^\"]*\"[,)]?$|f[\"']|\++ (?:(?:echo|printf|grep) .*\$\{?\w|python\d? -c ))"
)
STATEMENT = (
    r"^(?:\s|#|@|[)\]}]|\"\"\"|'''|(?:import|from|def|class|if|elif|else|for|while|with|try"
    r"|except|finally|assert|del|global)\b|[\w.\[\], ]++(?:: [\w.\[\], |]++)?[-+*/|]?= "
    r"|[\w.]++[(\[].*(?:[(),]$| #| = ))"
)


def is_source(text: str) -> bool:
    return bool(_SOURCE.match(text))
