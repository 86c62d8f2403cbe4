- insert:
    - id: recowork-dsh
      name: "@dsh-go/recowork-dsh"
      config: {}
