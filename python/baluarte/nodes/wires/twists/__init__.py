"""What each neighbourhood's twist looks like. Each view is a node of its stage's scene."""
