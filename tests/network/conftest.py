import pytest

from machines import Machine, NoNamespace


@pytest.fixture(scope="session", autouse=True)
def namespaces(ttycade, tmp_path_factory):
    """Where none can be made, each test fails with the reason alone."""
    try:
        Machine(ttycade, tmp_path_factory.mktemp("trial") / "den").close()
    except NoNamespace as reason:
        raise pytest.fail.Exception(str(reason), pytrace=False) from None


@pytest.fixture
def machine(ttycade, tmp_path):
    with Machine(ttycade, tmp_path / "den") as made:
        yield made


@pytest.fixture
def neighbour(machine, ttycade, tmp_path):
    """It is 10.7.0.2, on a cable to the machine, which is then 10.7.0.1."""
    with Machine(ttycade, tmp_path / "attic", machine) as made:
        made.plug_into(machine, "10.7.0.2/24", "10.7.0.1/24")
        yield made
