"""The plain subscripts of docstrings."""

import pytest
from hooks.subscripts import Subscripts
from markdown import markdown


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("f_t(x_t)", "f<sub>t</sub>(x<sub>t</sub>)"),
        ("损失ℓ_t与 u_{t+1}", "损失ℓ<sub>t</sub>与 u<sub>t+1</sub>"),
        ("n_experts, psi_1 and `x_t`", "n_experts, psi_1 and <code>x_t</code>"),
        ("_so_ [a](x_1.md)", '<em>so</em> <a href="x_1.md">a</a>'),
    ],
)
def test_only_a_letter_with_an_index_is_lowered(text, expected):
    assert markdown(text, extensions=[Subscripts()]) == f"<p>{expected}</p>"
