/** In the format of users' own files. It is a string, and not a file, so that it survives bundling. */
export const BUILT_IN_PROTOCOLS = `
version: 1
tools:
  gigathink:
    description: Looks at the question from many sides
    steps:
      - id: find_angles
        prompt: Name the angles from which this question can be seen. Each must be able to change the answer, and no two may overlap.
        output:
          dimensions: { list: an angle in a few words, min: 5, max: 10 }
      - id: explore
        prompt: Take each of the dimensions in turn, and say what the question looks like from there.
        output:
          perspectives: { list: { angle: the dimension, view: what it shows }, min: 1 }
      - id: synthesise
        prompt: Set the perspectives side by side. Say what recurs, and what only their combination shows.
        output:
          themes: { list: something that several perspectives share, min: 1 }
          insights: { list: something that no single perspective shows }
  laserlogic:
    description: Tests the argument
    steps:
      - id: extract_claims
        prompt: Lay out the argument that the question makes or, if it makes none, the argument for the best answer so far. Include the premises that nobody has stated.
        output:
          conclusion: what the argument concludes
          premises: { list: a stated premise, min: 1 }
          hidden_premises: { list: a premise that is needed but not stated }
      - id: check_validity
        prompt: Suppose that every premise is true, and try to describe a case in which the conclusion is still false.
        output:
          validity: { one_of: [valid, invalid, uncertain] }
          reasoning: that case, or why there is none
      - id: find_fallacies
        prompt: Find the steps of the argument that persuade without proving. A sound argument has none.
        output:
          fallacies: { list: { name: the kind of error, where: the step that commits it } }
  bedrock:
    description: Rebuilds the answer from first principles
    steps:
      - id: decompose
        prompt: Break the question into the smaller questions on which its answer depends.
        output:
          decomposition: { list: a smaller question, min: 2 }
      - id: find_axioms
        prompt: Follow each smaller question down to what needs no further argument, such as a definition, a law or a given fact. Habit and opinion do not qualify.
        output:
          axioms: { list: a basic truth, min: 1 }
      - id: rebuild
        prompt: Build an answer from the axioms alone, and mark each place where they do not suffice.
        output:
          reconstruction: the reasoning from the axioms to the answer
          gaps: { list: something needed that the axioms do not give }
  proofguard:
    description: Checks the answer against your sources
    steps:
      - id: gather
        action: gather_sources
      - id: weigh
        action: weigh_sources
        prompt: Going by this source alone, does it support the claim, contradict it, or neither? If the claim is a question, take it to claim that the answer is yes. Copy the sentence that decides it, letter for letter.
      - id: triangulate
        action: triangulate
        prompt: The verdict on the claim was counted from quotes that were found in the sources, and is settled. Answer the question in keeping with it, and say where the sources disagree or fall short.
  brutalhonesty:
    description: Attacks the answer at its strongest
    steps:
      - id: steelman
        prompt: Make the best honest case for the answer so far or, if there is none, for what the question proposes.
        output:
          strengths: { list: a real strength, min: 1 }
      - id: attack
        prompt: Now argue as its ablest opponent would. Put first the flaw that would do most harm.
        output:
          flaws: { list: a flaw and what follows from it }
      - id: judge
        prompt: Weigh the strengths against the flaws, without tact.
        output:
          verdict: { one_of: [sound, needs_work, unsound] }
          critical_fix: the one change that matters most

profiles:
  quick:
    description: A first look
    min_confidence: 0.7
    chain: [gigathink, laserlogic]
  balanced:
    description: For most questions
    min_confidence: 0.8
    chain: [gigathink, laserlogic, { tool: bedrock, if_confidence_below: 0.9 }, proofguard]
  deep:
    description: For hard questions
    min_confidence: 0.85
    chain: [gigathink, laserlogic, bedrock, proofguard, { tool: brutalhonesty, if_confidence_below: 0.85 }]
  scientific:
    description: For claims about evidence
    min_confidence: 0.85
    chain: [gigathink, bedrock, proofguard]
  paranoid:
    description: For when an error is costly
    min_confidence: 0.95
    chain: [gigathink, laserlogic, bedrock, proofguard, brutalhonesty, { tool: proofguard, if_confidence_below: 0.95 }]
  decide:
    description: For a choice between options
    min_confidence: 0.85
    chain: [laserlogic, bedrock, brutalhonesty]
`;
