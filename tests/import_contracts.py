"""Two kinds of contract for import-linter, which `pyproject.toml` uses."""

from graphlib import CycleError, TopologicalSorter

from importlinter import Contract, ContractCheck, fields, output


class _ListsFaults(Contract):
    def check(self, graph, verbose):
        faults = list(self.faults(graph))
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check):
        for fault in check.metadata["faults"]:
            output.print_error(fault, bold=False)


class ModesApart(_ListsFaults):
    """Only a mode's own folders import it. Every package of the rules but the kernel is a mode."""

    layers = fields.ListField(subfield=fields.StringField())
    allowed_importers = fields.ListField(subfield=fields.StringField())

    def faults(self, graph):
        packages = filter(graph.find_children, graph.find_children("baluarte_rules"))
        for mode in sorted({name.rpartition(".")[2] for name in packages} - {"kernel"}):
            folders = {f"{layer}.{mode}" for layer in self.layers} & graph.modules
            own = folders.union(*map(graph.find_descendants, folders))
            for module in sorted(own):
                importers = graph.find_modules_that_directly_import(module)
                for importer in sorted(importers - own - set(self.allowed_importers)):
                    yield f"{importer} -> {module}"


class NoCircles(_ListsFaults):
    """Unlike `acyclic_siblings`, also sees a circle that goes through a package's `__init__`."""

    packages = fields.ListField(subfield=fields.StringField())

    def faults(self, graph):
        modules = set(self.packages).union(*map(graph.find_descendants, self.packages))
        imports = {name: graph.find_modules_directly_imported_by(name) for name in sorted(modules)}
        try:
            TopologicalSorter(imports).prepare()
        except CycleError as error:
            yield " -> ".join(reversed(error.args[1]))
